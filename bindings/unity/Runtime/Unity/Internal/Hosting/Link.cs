#nullable enable
using System.Runtime.CompilerServices;
using UnityEngine;
using static Oxitween.LinkBehaviour;

namespace Oxitween
{
    /// <summary>Ties a tween to the life and the activity of a game object. It is looked at just before the tween's turn.</summary>
    internal struct Link
    {
        GameObject? target;
        LinkBehaviour behaviour;
        bool wasActive;

        public readonly bool Exists => target is not null;

        /// <summary>Whether <see cref="Follow"/> has anything to do. Most frames end here, without a look at the tween.</summary>
        public readonly bool NeedsFollowing
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => target == null || behaviour != KillOnDestroy && (!wasActive || !target.activeInHierarchy);
        }

        public static void Add(Tween tween, GameObject target, LinkBehaviour behaviour)
        {
            // The commonest link does not depend on activity, and asking Unity for that is a call.
            bool isActive = behaviour == KillOnDestroy || target.activeInHierarchy;
            ref Link link = ref tween.Host.Links[tween.Slot];
            (link.target, link.behaviour, link.wasActive) = (target, behaviour, isActive);
            tween.HearVisits();
            if (isActive && behaviour is >= PauseOnDisablePlayOnEnable and <= RestartOnEnable) tween.Play();
            if (!isActive && behaviour <= PauseOnDisableRestartOnEnable) tween.Pause();
        }

        public void Follow(Tween tween)
        {
            if (target == null)
            {
                tween.Kill();
                return;
            }

            bool active = target.activeInHierarchy, changed = active != wasActive;
            wasActive = active;
            switch (behaviour, active)
            {
                case (PauseOnDisable or PauseOnDisablePlayOnEnable or PauseOnDisableRestartOnEnable, false) when changed: tween.Pause(); break;
                case (PauseOnDisablePlayOnEnable or PlayOnEnable, true) when changed: tween.Play(); break;
                case (PauseOnDisableRestartOnEnable or RestartOnEnable, true) when changed: tween.Restart(); break;
                case (CompleteOnDisable, false) when changed: tween.Complete(); break;
                case (RewindOnDisable, false) when changed: tween.Rewind(false); break;
                case (KillOnDisable, false): tween.Kill(); break;
                case (CompleteAndKillOnDisable, false): tween.Kill(true); break;
                case (RewindAndKillOnDisable, false):
                    tween.Rewind(false);
                    tween.Kill();
                    break;
            }
        }
    }
}
