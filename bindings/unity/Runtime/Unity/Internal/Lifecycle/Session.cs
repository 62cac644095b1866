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
        /// <summary>The DOTween tier's engine. Null until a tween needs it.</summary>
        public static TweenHost? Current;

        static TweenEngine? handles;
        static DOTweenComponent? component;

        // Objects destroyed while quitting may still make tweens. Those must not start an engine that nobody would stop.
        static bool isQuitting;

        public static TweenHost Host => Current ?? Open();

        public static TweenEngine Handles
        {
            get
            {
                if (handles is { IsDisposed: false } || handles != null && isQuitting) return handles;
                handles = new TweenEngine { OnError = LogToConsole };
                if (isQuitting) handles.Dispose();
                else Attach();
                return handles;
            }
        }

        public static DOTweenComponent? Component
        {
            get
            {
                if (component != null || isQuitting || !Application.isPlaying) return component;
                var owner = new GameObject("[Oxitween]") { hideFlags = HideFlags.HideInHierarchy };
                UnityEngine.Object.DontDestroyOnLoad(owner);
                return component = owner.AddComponent<DOTweenComponent>();
            }
            set => component = value;
        }

        public static void Update(UpdateType type, float deltaTime, float unscaledDeltaTime)
        {
            Current?.Advance(type, deltaTime, unscaledDeltaTime);
            handles?.Update(type, deltaTime, unscaledDeltaTime);
        }

        static void LogToConsole(TweenError error)
        {
            if (error.IsWarning) Debug.LogWarning($"Oxitween: {error.Exception.Message}", error.State as UnityEngine.Object);
            else Debug.LogException(error.Exception, error.State as UnityEngine.Object);
        }

        static TweenHost Open()
        {
            Current = new TweenHost();
            if (isQuitting) Current.Close();
            else Attach();
            return Current;
        }

        static void Attach()
        {
            Application.quitting -= Quit;
            Application.quitting += Quit;
            if (Application.isPlaying) TweenLoop.Install();
        }

        static void Quit()
        {
            isQuitting = true;
            Close(endWaits: true);
        }

        static void Close(bool endWaits)
        {
            (TweenHost? host, TweenEngine? engine) = (Current, handles);
            (Current, handles) = (null, null);
            TweenLoop.Uninstall();
            engine?.Dispose();
            host?.Close();
            if (endWaits) host?.Waits.Resume();
        }

        // With domain reload off, statics outlive a play session.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void Reset()
        {
            Close(endWaits: false);
            isQuitting = false;
            DOTween.RestoreDefaults();
        }

#if UNITY_EDITOR
        [InitializeOnLoadMethod]
        static void WatchEditor()
        {
            // The library is never unloaded, so it must lose its pointers into this domain before the domain goes.
            AssemblyReloadEvents.beforeAssemblyReload += () => Close(endWaits: false);
            EditorApplication.playModeStateChanged += change =>
            {
                if (change == PlayModeStateChange.EnteredEditMode) Reset();
            };
        }
#endif
    }
}
