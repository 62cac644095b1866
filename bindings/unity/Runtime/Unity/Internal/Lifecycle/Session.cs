#nullable enable
using Oxitween.Core;
using UnityEngine;
#if UNITY_EDITOR
using UnityEditor;
#endif

namespace Oxitween
{
    /// <summary>Owns the native engines for one run of the game: opened on first use, closed on quitting or before a reload.</summary>
    internal static class Session
    {
        static TweenHost? current;
        static TweenEngine? handles;
        static DOTweenComponent? component;

        /// <summary>Tweens made while quitting must not start an engine that nobody would stop.</summary>
        public static bool IsQuitting { get; private set; }

        /// <summary>The DOTween tier's engine. Null until a tween needs it, and for any thread but the main one.</summary>
        public static TweenHost? Current => MainThread.Admits() ? current : null;

        /// <summary>The same, opened if need be.</summary>
        public static TweenHost? Host => MainThread.Admits() ? current ?? Open() : null;

        /// <summary>The handle tier's engine, or null until something needs it.</summary>
        public static TweenEngine? CurrentHandles => handles;

        public static TweenEngine Handles
        {
            get
            {
                if (handles is { IsDisposed: false } || handles != null && IsQuitting) return handles;
                Attach();
                handles = new TweenEngine(new HandleTier.SceneHost()) { OnError = LogToConsole };
                if (IsQuitting) handles.Dispose();
                return handles;
            }
        }

        public static DOTweenComponent? Component
        {
            get
            {
                if (!MainThread.Admits()) return null;
                if (component != null || IsQuitting || !Application.isPlaying) return component;
                var owner = new GameObject("[Oxitween]") { hideFlags = HideFlags.HideInHierarchy };
                UnityEngine.Object.DontDestroyOnLoad(owner);
                return component = owner.AddComponent<DOTweenComponent>();
            }
            set => component = value;
        }

        public static void Update(UpdateType type, float deltaTime, float unscaledDeltaTime)
        {
            current?.Advance(type, deltaTime, unscaledDeltaTime);
            if (handles == null) return;
#if ENABLE_PROFILER
            using var sample = Profiling.Handles.Auto();
#endif
            handles.Update(type, deltaTime, unscaledDeltaTime);
        }

        public static void ShareValues()
        {
            current?.ShareValues();
            if (handles is { IsDisposed: false }) handles.Host.ShareValues();
        }

        static void LogToConsole(TweenError error)
        {
            if (error.IsWarning) Debug.LogWarning($"Oxitween: {error.Exception.Message}", error.State as UnityEngine.Object);
            else Debug.LogException(error.Exception, error.State as UnityEngine.Object);
        }

        static TweenHost Open()
        {
            // This throws in a script's field initializer. It comes first, so that the next tween tries again.
            Attach();
            current = new TweenHost();
            if (IsQuitting) current.Close();
            return current;
        }

        static void Attach()
        {
            if (IsQuitting) return;
            Application.quitting -= Quit;
            Application.quitting += Quit;
            if (!TweenLoop.IsInstalled && Application.isPlaying) TweenLoop.Install();
        }

        static void Quit()
        {
            IsQuitting = true;
            Close(endWaits: true);
        }

        static void Close(bool endWaits)
        {
            (TweenHost? host, TweenEngine? engine) = (current, handles);
            (current, handles) = (null, null);
            TweenLoop.Uninstall();
            if (!endWaits) engine?.Host.Waiters.Abandon();
            engine?.Dispose();
            host?.Close();
            if (endWaits) host?.Waits.Resume();
            WaitPacing.Reset();
        }

        // With domain reload off, statics outlive a play session.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void Reset()
        {
            MainThread.Claim();
            Close(endWaits: false);
            IsQuitting = false;
            UnscaledClock.Reset();
            DOTween.RestoreDefaults();
        }

        // Before any script exists, so that even a field initializer finds the loop in place.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.AfterAssembliesLoaded)]
        static void StartUp()
        {
            Attach();
            OxitweenSettings.ApplyProjectAsset();
        }

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.AfterSceneLoad)]
        static void FinishStartUp()
        {
            // Another package's start-up may have reset the loop meanwhile.
            TweenLoop.Install();
            _ = Component;
        }

#if UNITY_EDITOR
        [InitializeOnLoadMethod]
        static void WatchEditor()
        {
            MainThread.Claim();
            // First, since a preview needs the engine to rewind.
            AssemblyReloadEvents.beforeAssemblyReload += Authoring.PreviewLoop.Interrupt;
            // The library is never unloaded, so it must lose its pointers into this domain before the domain goes.
            AssemblyReloadEvents.beforeAssemblyReload += () => Close(endWaits: false);
            EditorApplication.playModeStateChanged += change =>
            {
                if (change == PlayModeStateChange.EnteredEditMode) Reset();
            };
            EditorApplication.pauseStateChanged += state => UnscaledClock.SetPaused(state == PauseState.Paused);
            EditorApplication.update += () =>
            {
                if (!Application.isPlaying) WaitPacing.BeginFrame();
            };
        }
#endif
    }
}
