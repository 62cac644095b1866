#nullable enable
using System;
using static Oxitween.Interop.NativeMethods;
using Object = UnityEngine.Object;

namespace Oxitween.HandleTier
{
    /// <summary>Tweens that belong to a Unity object. Once it is destroyed they die, and only their Kill event comes.</summary>
    public static class OwnerShortcuts
    {
        /// <summary>Tweens a number, a vector, a colour or a quaternion, and hands each value and the owner to the setter.</summary>
        public static TweenHandle TweenValue<TOwner, TValue>(this TOwner owner, TValue from, TValue to, float duration, Action<TOwner, TValue> setter)
            where TOwner : Object where TValue : unmanaged =>
            SceneHost.For(owner, nameof(owner)) is { } host ? host.Adopt(owner, TweenLoop.Engine.To(from, to, duration, owner, setter)) : default;

        /// <summary>Calls back with the owner after a delay, and again after each loop that you add.</summary>
        public static TweenHandle CallAfter<TOwner>(this TOwner owner, float delay, Action<TOwner> callback) where TOwner : Object
        {
            if (callback == null) throw new ArgumentNullException(nameof(callback));
            Require.NotNegative(delay, nameof(delay));
            if (SceneHost.For(owner, nameof(owner)) is not { } host) return default;
            return host.Adopt(owner, TweenLoop.Engine.Timer(delay)).On(TweenEvent.StepComplete, owner, callback);
        }

        /// <summary>Starts an empty sequence. Fill it before the next update.</summary>
        public static SequenceHandle TweenSequence(this Object owner)
        {
            if (SceneHost.For(owner, nameof(owner)) is not { } host) return default;
            SequenceHandle sequence = TweenLoop.Engine.Sequence();
            // A sequence writes nothing itself, so only a visit would show that its owner has gone.
            host.Subscribe(host.Adopt(owner, sequence).Slot, OXT_EVENT_VISIT);
            return sequence;
        }

        /// <summary>Kills the tweens that this tier's shortcuts made on the object, except any inside a sequence. Returns how many.</summary>
        public static int KillTweens(this Object owner, bool complete = false)
        {
            if (owner is null) throw new ArgumentNullException(nameof(owner));
            return SceneHost.Current?.KillTweensOf(owner, complete) ?? 0;
        }

        static TweenHandle Adopt(this SceneHost host, Object owner, TweenHandle tween)
        {
            host.Own(tween.Slot, owner, property: null);
            return tween;
        }
    }
}
