#nullable enable
using Oxitween.Interop;
using UnityEngine;
using static Oxitween.Interop.NativeMethods;
using static Oxitween.LinkBehaviour;

namespace Oxitween.HandleTier
{
    /// <summary>Looks at a linked game object just before its tween's turn. Snapshots share it, so it is replaced and never changed.</summary>
    internal sealed unsafe class LinkReceiver : Receiver
    {
        TweenHandle tween;
        GameObject? target;
        LinkBehaviour behaviour;
        bool wasActive;

        public override object? State => target;

        /// <summary>The object, if the link only waits for its destruction.</summary>
        public GameObject? QuietTarget => behaviour == KillOnDestroy ? target : null;

        public static void Attach(TweenHandle tween, GameObject target, LinkBehaviour behaviour, bool isActive)
        {
            if (tween.Host is not { } host) return;
            LinkReceiver link = host.Pool.Take<LinkReceiver>() ?? new();
            link.Event = OXT_EVENT_VISIT;
            link.tween = tween;
            link.target = target;
            link.behaviour = behaviour;
            link.wasActive = isActive;
            (host as SceneHost)?.SetQuietLink(tween.Slot, link.QuietTarget);
            host.Listen(tween.Slot, OXT_EVENT_VISIT, link);
        }

        public override void Receive(OxtValue* value)
        {
            if (target == null) tween.Kill();
            else if (behaviour != KillOnDestroy && target.activeInHierarchy != wasActive) Change(tween, target, behaviour, !wasActive);
        }

        protected override void Recycle(ReceiverPool pool)
        {
            tween = default;
            target = null;
            pool.Return(this);
        }

        static void Change(TweenHandle tween, GameObject target, LinkBehaviour behaviour, bool isActive)
        {
            Attach(tween, target, behaviour, isActive);
            if (isActive)
            {
                if (behaviour is PauseOnDisablePlayOnEnable or PlayOnEnable) tween.Play();
                if (behaviour is PauseOnDisableRestartOnEnable or RestartOnEnable) tween.Restart();
                return;
            }
            if (behaviour <= PauseOnDisableRestartOnEnable) tween.Pause();
            if (behaviour == CompleteOnDisable) tween.Complete();
            if (behaviour is RewindOnDisable or RewindAndKillOnDisable) tween.Rewind(includeDelay: false);
            if (behaviour is KillOnDisable or CompleteAndKillOnDisable or RewindAndKillOnDisable) tween.Kill(complete: behaviour == CompleteAndKillOnDisable);
        }
    }
}
