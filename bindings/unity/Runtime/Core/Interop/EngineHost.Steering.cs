#nullable enable
using System.Collections.Generic;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween.Interop
{
    /// <summary>The end of a tween that is heading for something that moves.</summary>
    internal interface IMovingEnd
    {
        /// <summary>Says where the end is now, unless it can no longer be known. It runs no user code.</summary>
        bool TryRead(out OxtValue end);

        /// <summary>Comes once, some time after the tween has gone.</summary>
        void Retire();
    }

    // Changing where a tween is going while it plays.
    // Sound: the only pointers are to locals.
    internal abstract unsafe partial class EngineHost
    {
        readonly List<(int Slot, uint Version, IMovingEnd End)> movingEnds = new();

        /// <summary>The type of a follower's velocity, given that of its value.</summary>
        public static uint VelocityType(uint valueType) => valueType == OXT_VALUE_QUAT ? OXT_VALUE_VEC3 : valueType;

        public void AddMovingEnd(int slot, IMovingEnd end) => movingEnds.Add((slot, Version(slot), end));

        /// <summary>Moves each such end to where it is now.</summary>
        public void ReadMovingEnds()
        {
            RetireMovingEnds();
            // A follower that wakes calls back, and that may change the list.
            for (int i = 0; i < movingEnds.Count; i++)
                if (Version(movingEnds[i].Slot) == movingEnds[i].Version) ReadMovingEnd(movingEnds[i].Slot, movingEnds[i].End);
        }

        public void ReadMovingEnd(int slot, IMovingEnd source)
        {
            // A refusal leaves the end where it was, which suits a dead tween.
            if (source.TryRead(out OxtValue end)) oxt_tween_move_end(Engine, Handle(slot), &end);
        }

        public bool MoveEnd(int slot, OxtValue end) => Conclude(oxt_tween_move_end(Engine, Handle(slot), &end), slot);

        public bool Retarget(int slot, OxtValue end, float? timeLeft)
        {
            float seconds = timeLeft ?? 0;
            return Conclude(oxt_tween_retarget(Engine, Handle(slot), &end, timeLeft.HasValue ? &seconds : null), slot);
        }

        public bool Track(int slot, OxtValue target, OxtValue velocity) => Conclude(oxt_follower_track(Engine, Handle(slot), &target, &velocity), slot);

        public bool Teleport(int slot, OxtValue value, OxtValue? newTarget, bool keepVelocity)
        {
            OxtValue target = newTarget ?? default;
            uint options = Option(OXT_OPTION_KEEP_VELOCITY, keepVelocity);
            return Conclude(oxt_follower_teleport(Engine, Handle(slot), &value, newTarget.HasValue ? &target : null, options), slot);
        }

        public bool SetVelocity(int slot, OxtValue velocity) => Conclude(oxt_follower_set_velocity(Engine, Handle(slot), &velocity), slot);

        /// <summary>Zero for a dead tween.</summary>
        public OxtValue Velocity(int slot)
        {
            OxtValue velocity = default;
            Check(oxt_follower_get_velocity(Engine, Handle(slot), &velocity), slot);
            return velocity;
        }

        /// <summary>Turns a queued tween into a follower.</summary>
        public void MakeFollower(int slot, in OxtShape shape)
        {
            *(Queued(slot).shape = Scratch.NewShape(shape.kind)) = shape;
            // Sent at once, so that the engine answers each later setting. A descriptor would take ones that a follower refuses or drops.
            Flush();
            Conclude(OXT_OK);
        }

        void RetireMovingEnds()
        {
            int kept = 0;
            for (int i = 0; i < movingEnds.Count; i++)
            {
                if (Version(movingEnds[i].Slot) != movingEnds[i].Version) movingEnds[i].End.Retire();
                else if (kept++ != i) movingEnds[kept - 1] = movingEnds[i];
            }
            movingEnds.RemoveRange(kept, movingEnds.Count - kept);
        }
    }
}
