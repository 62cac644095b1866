using System;
using System.Collections.Generic;

namespace UnityEngine.Events
{
    public delegate void UnityAction();

    public enum UnityEventCallState { Off, EditorAndRuntime, RuntimeOnly }

    public enum PersistentListenerMode { EventDefined, Void, Object, Int, Float, String, Bool }

    // The private fields have the names that scenes store, and only SceneFile sets them.
#pragma warning disable CS0649
    [Serializable]
    public class UnityEvent
    {
        [SerializeField] PersistentCalls m_PersistentCalls = new();
        UnityAction listeners;

        public void AddListener(UnityAction call) => listeners += call;
        public void RemoveListener(UnityAction call) => listeners -= call;
        public void RemoveAllListeners() => listeners = null;
        public int GetPersistentEventCount() => m_PersistentCalls.m_Calls.Count;

        public void Invoke()
        {
            foreach (PersistentCall call in m_PersistentCalls.m_Calls) call.Invoke();
            listeners?.Invoke();
        }

        [Serializable]
        sealed class PersistentCalls
        {
            public List<PersistentCall> m_Calls = new();
        }

        [Serializable]
        sealed class Arguments
        {
            public Object m_ObjectArgument;
            public string m_ObjectArgumentAssemblyTypeName, m_StringArgument;
            public int m_IntArgument;
            public float m_FloatArgument;
            public bool m_BoolArgument;
        }

        [Serializable]
        sealed class PersistentCall
        {
            public Object m_Target;
            public string m_TargetAssemblyTypeName, m_MethodName;
            public PersistentListenerMode m_Mode;
            public Arguments m_Arguments;
            public UnityEventCallState m_CallState;

            // A method that is not there, with exactly these parameters, is passed over in silence.
            public void Invoke()
            {
                if (m_Target == null || m_CallState == UnityEventCallState.Off) return;
                if (m_CallState == UnityEventCallState.RuntimeOnly && !Application.isPlaying) return;
                object[] arguments = m_Mode switch
                {
                    PersistentListenerMode.Object => new object[] { m_Arguments.m_ObjectArgument },
                    PersistentListenerMode.Int => new object[] { m_Arguments.m_IntArgument },
                    PersistentListenerMode.Float => new object[] { m_Arguments.m_FloatArgument },
                    PersistentListenerMode.String => new object[] { m_Arguments.m_StringArgument },
                    PersistentListenerMode.Bool => new object[] { m_Arguments.m_BoolArgument },
                    _ => Array.Empty<object>(),
                };
                m_Target.GetType().GetMethod(m_MethodName, Type.GetTypeArray(arguments))?.Invoke(m_Target, arguments);
            }
        }
    }
#pragma warning restore CS0649
}
