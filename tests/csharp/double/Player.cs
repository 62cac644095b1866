using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Threading;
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
        static readonly RuntimeInitializeLoadType[] StartUp =
        {
            RuntimeInitializeLoadType.SubsystemRegistration, RuntimeInitializeLoadType.AfterAssembliesLoaded,
            RuntimeInitializeLoadType.BeforeSplashScreen, RuntimeInitializeLoadType.BeforeSceneLoad,
            RuntimeInitializeLoadType.AfterSceneLoad,
        };

        internal static readonly List<MonoBehaviour> Scripts = new();
        internal static readonly List<Object> Doomed = new();
        internal static bool IsPlaying = true;
        static Thread editorThread;
        static bool isConstructing;
        static float fixedTimeOwed;
        static double lastFrameAt, lastFixedStepAt;

        public static Object LastLogContext { get; internal set; }

        // Until a package is loaded in the editor, the double is a built game.
        public static bool IsEditor { get => Application.isEditor; set => Application.isEditor = value; }

        public static void BeginDomainReload() => AssemblyReloadEvents.Raise();
        public static void EditorFrame() => EditorApplication.update?.Invoke();

        public static void LoadInEditor(Assembly assembly)
        {
            (IsEditor, editorThread) = (true, Thread.CurrentThread);
            CallMarked<InitializeOnLoadMethodAttribute>(assembly, _ => true);
        }

        public static void EnterPlayMode(Assembly assembly)
        {
            IsPlaying = true;
            (Time.timeScale, fixedTimeOwed) = (1, 0);
            foreach (RuntimeInitializeLoadType stage in StartUp)
                CallMarked<RuntimeInitializeOnLoadMethodAttribute>(assembly, mark => mark.loadType == stage);
            EditorApplication.Raise(PlayModeStateChange.EnteredPlayMode);
        }

        public static void ExitPlayMode()
        {
            EditorApplication.Raise(PlayModeStateChange.ExitingPlayMode);
            Application.Quit();
            foreach (MonoBehaviour script in Scripts.ToArray()) Object.DestroyImmediate(script.Owner);
            IsPlaying = false;
            EditorApplication.Raise(PlayModeStateChange.EnteredEditMode);
        }

        public static AudioMixer CreateMixer(string exposedParameter)
        {
            var mixer = new AudioMixer();
            mixer.Set(0f, exposedParameter);
            return mixer;
        }

        public static void Suspend(float seconds)
        {
            foreach (MonoBehaviour script in Scripts.ToArray()) script.Send("OnApplicationPause", true);
            Time.realtimeSinceStartupAsDouble += seconds;
            foreach (MonoBehaviour script in Scripts.ToArray()) script.Send("OnApplicationPause", false);
        }

        public static void PauseEditor(float seconds)
        {
            EditorApplication.Raise(PauseState.Paused);
            Time.realtimeSinceStartupAsDouble += seconds;
            EditorApplication.Raise(PauseState.Unpaused);
        }

        // Unscaled times have no cap, and include any absence.
        public static void Frame(float seconds)
        {
            Time.realtimeSinceStartupAsDouble += seconds;
            float unscaled = Lap(ref lastFrameAt), scaled = Math.Min(unscaled, Time.maximumDeltaTime) * Time.timeScale;
            Time.frameCount++;
            Time.time += scaled;
            fixedTimeOwed += scaled;
            foreach (PlayerLoopSystem phase in PlayerLoop.GetCurrentPlayerLoop().subSystemList)
            {
                if (phase.loopConditionFunction == IntPtr.Zero) Run(phase, scaled, unscaled);
                else
                    for (; fixedTimeOwed >= Time.fixedDeltaTime; fixedTimeOwed -= Time.fixedDeltaTime)
                        Run(phase, Time.fixedDeltaTime, Time.fixedUnscaledDeltaTime = Lap(ref lastFixedStepAt));
            }
            for (int i = 0; i < Doomed.Count; i++) Object.DestroyImmediate(Doomed[i]);
            Doomed.Clear();
        }

        internal static Component Construct(Type type)
        {
            isConstructing = true;
            try
            {
                return (Component)Activator.CreateInstance(type, nonPublic: true);
            }
            finally
            {
                isConstructing = false;
            }
        }

        // The editor checks the calls that reach its native code.
        internal static T Native<T>(T value, [CallerMemberName] string name = "")
        {
            if (!IsEditor) return value;
            if (isConstructing)
                throw new UnityException($"{name} is not allowed in a script's constructor or field initializer.");
            if (Thread.CurrentThread != editorThread) throw new UnityException($"{name} is allowed only on the main thread.");
            return value;
        }

        static float Lap(ref double since)
        {
            var seconds = (float)(Time.realtimeSinceStartupAsDouble - since);
            since = Time.realtimeSinceStartupAsDouble;
            return seconds;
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

        static void CallMarked<TMark>(Assembly assembly, Func<TMark, bool> isDue) where TMark : Attribute
        {
            foreach (Type type in assembly.GetTypes())
                foreach (MethodInfo method in type.GetMethods(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic))
                    if (method.GetCustomAttributes<TMark>().Any(isDue)) method.Invoke(null, null);
        }
    }

    public static class Gui
    {
        public static readonly List<(string Text, bool IsRich)> Labels = new();
        public static readonly List<string> Clicks = new();
    }
}
