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

        /// <summary>The velocity, in units a second; zero once dead. For a rotation, see <see cref="AngularVelocity"/>.</summary>
        public TValue Velocity => Tween.Host is { } host ? Values.Unpack<TValue>(host.Velocity(Tween.Slot)) : default;

        /// <summary>Sends it to a new target, keeping its velocity. It can be called on every frame.</summary>
        public void SetTarget(TValue target)
        {
            if (Tween.Host is not { } host) return;
            OxtValue value = Values.Pack(target);
            host.Check(oxt_follower_set_target(host.Engine, host.Handle(Tween.Slot), &value));
        }

        /// <summary>Gives it a new velocity, as a flick would. For a rotation, see <see cref="SetAngularVelocity"/>.</summary>
        public void SetVelocity(TValue velocity) => Tween.Host?.SetVelocity(Tween.Slot, Values.Pack(velocity));

        /// <summary>A rotation's velocity as three floats: a world axis scaled by radians a second. Zero once dead.</summary>
        public TVector AngularVelocity<TVector>() where TVector : unmanaged
        {
            if (Tween.Host is not { } host) return default;
            ValueType<TVector>.Floats(3, 3);
            return Values.Unpack<TVector>(host.Velocity(Tween.Slot));
        }

        /// <summary>Gives a rotation a new <see cref="AngularVelocity"/>.</summary>
        public void SetAngularVelocity<TVector>(TVector velocity) where TVector : unmanaged => Tween.Host?.SetVelocity(Tween.Slot, AsVelocity(velocity));

        /// <summary>Gives it a target and that target's velocity, angular for a rotation, so that it catches up instead of trailing.</summary>
        /// <remarks>The target is where it will be at the end of the next update. The follower does not settle while the velocity lasts.</remarks>
        public void Track<TVelocity>(TValue target, TVelocity targetVelocity) where TVelocity : unmanaged =>
            Tween.Host?.Track(Tween.Slot, Values.Pack(target), AsVelocity(targetVelocity));

        /// <summary>Puts it at a value, which is written at once, and gives it a new target unless that is null.</summary>
        public void Teleport(TValue value, TValue? target = null, bool keepVelocity = false) =>
            Tween.Host?.Teleport(Tween.Slot, Values.Pack(value), target is { } end ? Values.Pack(end) : (OxtValue?)null, keepVelocity);

        OxtValue AsVelocity<T>(T velocity) where T : unmanaged
        {
            uint type = EngineHost.VelocityType(Tween.Host!.EndType(Tween.Slot));
            return Values.Convert(ValueType<T>.Any, Values.Pack(velocity), type) ?? throw TweenHandle.Mismatch(typeof(T), type, "velocity");
        }
    }
}
