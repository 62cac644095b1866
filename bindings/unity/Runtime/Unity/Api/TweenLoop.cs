#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.LowLevel;
using UnityEngine.PlayerLoop;

namespace Oxitween
{
    /// <summary>Drives tweens from Unity's player loop. It installs itself when the game starts.</summary>
    public static class TweenLoop
    {
        // These name the systems in the player loop and in the profiler.
        struct OxitweenUpdate { }
        struct OxitweenLateUpdate { }
        struct OxitweenFixedUpdate { }

        /// <summary>An engine for the handle tier, which the player loop updates and the end of play disposes.</summary>
        /// <remarks>Its Manual tweens move only in its own Update, and not in <see cref="DOTween.ManualUpdate"/>.</remarks>
        public static TweenEngine Engine => Session.Handles;

        internal static bool IsInstalled { get; private set; }

        /// <summary>Adds the updates to the current player loop. Call it after another package has reset the loop.</summary>
        public static void Install()
        {
            PlayerLoopSystem loop = PlayerLoop.GetCurrentPlayerLoop();
            Remove(ref loop);
            Add(loop, typeof(Update), typeof(Update.ScriptRunBehaviourUpdate), typeof(OxitweenUpdate), TickNormal);
            Add(loop, typeof(PreLateUpdate), typeof(PreLateUpdate.ScriptRunBehaviourLateUpdate), typeof(OxitweenLateUpdate), () => Tick(UpdateType.Late));
            Add(loop, typeof(FixedUpdate), typeof(FixedUpdate.ScriptRunBehaviourFixedUpdate), typeof(OxitweenFixedUpdate), TickFixed);
            PlayerLoop.SetPlayerLoop(loop);
            IsInstalled = true;
        }

        internal static void Uninstall()
        {
            IsInstalled = false;
            PlayerLoopSystem loop = PlayerLoop.GetCurrentPlayerLoop();
            Remove(ref loop);
            PlayerLoop.SetPlayerLoop(loop);
        }

        static void TickNormal()
        {
            // The game may have destroyed the component, which is what hears of suspension.
            _ = Session.Component;
            UnscaledClock.BeginFrame();
            WaitPacing.BeginFrame();
            Tick(UpdateType.Normal);
        }

        // As in DOTween, every unscaled step is alike. Unity's own are as uneven as the frames.
        static void TickFixed()
        {
            if (Time.timeScale > 0) Session.Update(UpdateType.Fixed, Time.deltaTime, Time.deltaTime / Time.timeScale);
        }

        static void Tick(UpdateType type)
        {
            float scaled = Time.deltaTime, unscaled = UnscaledClock.DeltaTime;
            if (DOTween.useSmoothDeltaTime)
                (scaled, unscaled) = (Time.smoothDeltaTime, Mathf.Min(unscaled, DOTween.maxSmoothUnscaledTime));
            Session.Update(type, scaled, unscaled);
        }

        static void Add(PlayerLoopSystem loop, Type phase, Type after, Type marker, PlayerLoopSystem.UpdateFunction update)
        {
            for (int i = 0; i < loop.subSystemList.Length; i++)
            {
                ref PlayerLoopSystem system = ref loop.subSystemList[i];
                if (system.type != phase) continue;
                var steps = new List<PlayerLoopSystem>(system.subSystemList ?? Array.Empty<PlayerLoopSystem>());
                steps.Insert(steps.FindIndex(step => step.type == after) + 1, new PlayerLoopSystem { type = marker, updateDelegate = update });
                system.subSystemList = steps.ToArray();
            }
        }

        static void Remove(ref PlayerLoopSystem system)
        {
            if (system.subSystemList == null) return;
            system.subSystemList = Array.FindAll(system.subSystemList, step => step.type?.DeclaringType != typeof(TweenLoop));
            for (int i = 0; i < system.subSystemList.Length; i++) Remove(ref system.subSystemList[i]);
        }
    }
}
