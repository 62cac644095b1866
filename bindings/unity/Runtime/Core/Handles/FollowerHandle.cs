using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>A value that chases a target. It completes when it has settled, and lives until it is killed.</summary>
    /// <remarks>It starts with auto-kill off, ignores the ease, and refuses to loop, be speed-based or join a sequence.</remarks>
    // Sound: the only pointers are to locals. A default handle can have any TValue, even one too large for the engine's
    // values, so none is converted unless there is a host, which has checked the type.
    public readonly unsafe struct FollowerHandle<TValue> where TValue : unmanaged
    {
        internal FollowerHandle(TweenHandle tween) => Tween = tween;

        /// <summary>The follower as a tween, for callbacks, pausing and killing.</summary>
        public TweenHandle Tween { get; }

        /// <summary>The velocity, in units a second; zero once dead.</summary>
        public TValue Velocity
        {
            get
            {
                if (Tween.Host is not { } host) return default;
                OxtValue velocity = default;
                host.Check(oxt_follower_get_velocity(host.Engine, host.Handle(Tween.Slot), &velocity));
                return Values.Unpack<TValue>(velocity);
            }
        }

        /// <summary>Sends it to a new target, keeping its velocity. It can be called on every frame.</summary>
        public void SetTarget(TValue target)
        {
            if (Tween.Host is not { } host) return;
            OxtValue value = Values.Pack(target);
            host.Check(oxt_follower_set_target(host.Engine, host.Handle(Tween.Slot), &value));
        }

        /// <summary>Gives it a new velocity, as a flick would.</summary>
        public void SetVelocity(TValue velocity)
        {
            if (Tween.Host is not { } host) return;
            OxtValue value = Values.Pack(velocity);
            host.Check(oxt_follower_set_velocity(host.Engine, host.Handle(Tween.Slot), &value));
        }
    }
}
