using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;
using UnityEngine.Audio;
using UnityEngine.LowLevel;
using UnityEngine.PlayerLoop;
using Object = UnityEngine.Object;

// The controls that Unity itself would work. Nothing in this namespace exists in Unity.
namespace UnityDouble
{
    public static class Player
    {
        internal static readonly List<MonoBehaviour> Scripts = new();
        internal static readonly List<Object> Doomed = new();
        static float fixedTimeOwed;

        public static Object LastLogContext { get; internal set; }

        public static void LoadInEditor(Assembly assembly) => CallMarked<InitializeOnLoadMethodAttribute>(assembly);
        public static void BeginDomainReload() => AssemblyReloadEvents.Raise();

        public static void EnterPlayMode(Assembly assembly)
        {
            Application.isPlaying = true;
            (Time.timeScale, fixedTimeOwed) = (1, 0);
            CallMarked<RuntimeInitializeOnLoadMethodAttribute>(assembly);
            EditorApplication.Raise(PlayModeStateChange.EnteredPlayMode);
        }

        public static void ExitPlayMode()
        {
            EditorApplication.Raise(PlayModeStateChange.ExitingPlayMode);
            Application.Quit();
            foreach (MonoBehaviour script in Scripts.ToArray()) Object.DestroyImmediate(script.Owner);
            Application.isPlaying = false;
            EditorApplication.Raise(PlayModeStateChange.EnteredEditMode);
        }

        public static AudioMixer CreateMixer(string exposedParameter)
        {
            var mixer = new AudioMixer();
            mixer.Set(0f, exposedParameter);
            return mixer;
        }

        public static void Frame(float seconds)
        {
            float scaled = Math.Min(seconds, Time.maximumDeltaTime) * Time.timeScale;
            Time.frameCount++;
            Time.time += scaled;
            fixedTimeOwed += scaled;
            foreach (PlayerLoopSystem phase in PlayerLoop.GetCurrentPlayerLoop().subSystemList)
            {
                if (phase.loopConditionFunction == IntPtr.Zero) Run(phase, scaled, seconds);
                else
                    for (; fixedTimeOwed >= Time.fixedDeltaTime; fixedTimeOwed -= Time.fixedDeltaTime)
                        Run(phase, Time.fixedDeltaTime, Time.fixedUnscaledDeltaTime);
            }
            for (int i = 0; i < Doomed.Count; i++) Object.DestroyImmediate(Doomed[i]);
            Doomed.Clear();
        }

        static void Run(PlayerLoopSystem system, float deltaTime, float unscaledDeltaTime)
        {
            (Time.deltaTime, Time.unscaledDeltaTime) = (deltaTime, unscaledDeltaTime);
            system.updateDelegate?.Invoke();
            if (system.updateFunction != IntPtr.Zero) RunScripts(system.type);
            foreach (PlayerLoopSystem child in system.subSystemList ?? Array.Empty<PlayerLoopSystem>())
                Run(child, deltaTime, unscaledDeltaTime);
        }

        static void RunScripts(Type step)
        {
            foreach (MonoBehaviour script in Scripts.ToArray().Where(script => script && script.isActiveAndEnabled))
            {
                if (!script.Started)
                {
                    script.Started = true;
                    script.Send("Start");
                }
                if (step == typeof(FixedUpdate.ScriptRunBehaviourFixedUpdate)) script.Send("FixedUpdate");
                if (step == typeof(Update.ScriptRunBehaviourUpdate)) script.Send("Update");
                if (step == typeof(PreLateUpdate.ScriptRunBehaviourLateUpdate)) script.Send("LateUpdate");
                if (step != typeof(Update.ScriptRunDelayedDynamicFrameRate)) continue;
                foreach (Coroutine coroutine in script.Coroutines.ToArray()) coroutine.Resume();
                script.Coroutines.RemoveAll(coroutine => coroutine.IsDone);
            }
        }

        static void CallMarked<TMark>(Assembly assembly)
        {
            foreach (Type type in assembly.GetTypes())
                foreach (MethodInfo method in type.GetMethods(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic))
                    if (method.IsDefined(typeof(TMark))) method.Invoke(null, null);
        }
    }

    public static class Gui
    {
        public static readonly List<(string Text, bool IsRich)> Labels = new();
        public static readonly List<string> Clicks = new();
    }
}
