#nullable enable
using System;
using Oxitween.Interop;
using Oxitween.Plugins.Core.PathCore;
using Oxitween.Plugins.Options;
using UnityEngine;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>Moves a component along a path, and turns it toward what it looks at.</summary>
    // Sound: the pointers are the host's or are to locals, and a Vector3 is the three floats that the engine stores.
    internal sealed unsafe class PathTweener : NativeTweener<Vector3, Path, PathOptions>
    {
        const float LeastLookAhead = 0.0001f;

        readonly Property<Quaternion> rotation;
        readonly bool isLocal;
        Func<PathTweener, Vector3, Vector3>? sightLine;
        Quaternion correction = Quaternion.identity;
        bool keepsUpright;
        Quaternion? firstRotation;
        ulong loopsAtLastAim;

        public PathTweener(Path? path, float duration, PathMode mode, Property<Quaternion> rotation, bool isLocal)
            : base(OXT_VALUE_VEC3, path ?? new Path(PathType.Linear, Array.Empty<Vector3>(), 1), duration) =>
            (plugOptions.mode, this.rotation, this.isLocal) = (mode, rotation, isLocal);

        public float Length
        {
            get
            {
                float length;
                return Prepare() && Host.Check(oxt_path_get_length(Host.Engine, Host.Handle(Slot), &length), Slot) ? length : -1;
            }
        }

        Transform Body => ((Component)Subject!).transform;

        public Vector3 PointAt(float share)
        {
            Vector3 point = default;
            if (Prepare()) Host.Check(oxt_path_get_point(Host.Engine, Host.Handle(Slot), Mathf.Clamp01(share), (float*)&point), Slot);
            return point;
        }

        public Vector3[]? DrawPoints(int perSegment)
        {
            uint waypoints;
            if (!Prepare() || !Host.Check(oxt_path_get_waypoint_count(Host.Engine, Host.Handle(Slot), &waypoints), Slot)) return null;
            var points = new Vector3[checked((int)waypoints * Math.Max(perSegment, 1) + 1)];
            for (int i = 0; i < points.Length; i++) points[i] = PointAt(i / (points.Length - 1f));
            return points;
        }

        public void GotoWaypoint(int index, bool andPlay) => Live?.Conclude(
            oxt_path_goto_waypoint(Host.Engine, Host.Handle(Slot), (uint)Math.Max(index, 0), EngineHost.Option(OXT_OPTION_PLAY, andPlay)), Slot);

        public void LookAt(Vector3 point) => LookAlong((path, at) => point - path.ToWorld(at));

        public void LookAt(Transform? watched) => LookAlong((path, at) => watched == null ? Vector3.zero : watched.position - path.ToWorld(at));

        public void LookAhead(float share) => LookAlong((path, at) => path.LineAhead(at, Mathf.Clamp(share, LeastLookAhead, 1)));

        public void Orient(Vector3? forward, Vector3? up, bool stableZRotation)
        {
            keepsUpright = stableZRotation;
            correction = forward == Vector3.zero ? Quaternion.identity : Quaternion.LookRotation(forward ?? Vector3.forward, up ?? Vector3.up);
        }

        internal override void Describe(OxtTweenDesc* desc)
        {
            desc->axes = OXT_AXIS_ALL & ~((uint)plugOptions.lockPositionAxis >> 1);
            OxtShape* shape = desc->shape = Host.Scratch.NewShape(OXT_SHAPE_PATH);
            (shape->mode, shape->resolution, shape->closed) = ((uint)end.Type, (uint)end.Resolution, plugOptions.isClosedPath ? 1u : 0);
            shape->point_count = (uint)(end.wps?.Length ?? 0);
            shape->points = (float*)Host.Scratch.Copy<Vector3>(end.wps);
        }

        private protected override bool ExchangesPlainly => sightLine == null && Moved is { IsFlat: false };

        private protected override void Exchange(OxtRunItem* item)
        {
            // The engine takes a path's axes as locks until it is prepared, so an unused Z can be given up only now.
            if (item->op == OXT_RUN_SET && item->which > OXT_AXIS_Z && IgnoresZ) oxt_tween_set_axes(Host.Engine, Host.Handle(Slot), item->which & ~OXT_AXIS_Z);
            base.Exchange(item);
            if (item->op != OXT_RUN_SET || sightLine == null || plugOptions.mode == PathMode.Ignore || IsReleased) return;
            Vector3 direction = sightLine(this, *(Vector3*)&item->value);
            if (direction == Vector3.zero) return;
            direction = Unstretched(direction);
            Quaternion facing = plugOptions.mode == PathMode.Full3D ? Facing(direction) : FacingFlat(direction);
            rotation.Set(Subject!, facing * correction);
        }

        void LookAlong(Func<PathTweener, Vector3, Vector3> line)
        {
            sightLine = line;
            Reroute();
        }

        bool Prepare()
        {
            if (Live == null) return false;
            if (!Is(OXT_STATE_PREPARED)) this.ForceInit();
            return !IsReleased;
        }

        Vector3 ToWorld(Vector3 point) => isLocal ? Body.FromLocal(point) : point;

        // A parent's uneven scale bends the object's axes too, so it must aim where the line would run without that scale.
        Vector3 Unstretched(Vector3 direction)
        {
            if (UnevenScaleAbove() is not { } scale) return direction;
            Quaternion turn = Body.parent.rotation;
            Vector3 local = Quaternion.Inverse(turn) * direction;
            local = new Vector3(Unscaled(local.x, scale.x), Unscaled(local.y, scale.y), Unscaled(local.z, scale.z));
            return turn * local.normalized;
        }

        static float Unscaled(float length, float scale) => scale == 0 ? length : length / scale;

        Vector3? UnevenScaleAbove()
        {
            Transform parent = Body.parent;
            if (parent == null) return null;
            Vector3 scale = parent.lossyScale;
            scale = new Vector3(Mathf.Abs(scale.x), Mathf.Abs(scale.y), Mathf.Abs(scale.z));
            return Mathf.Approximately(scale.x, scale.y) && Mathf.Approximately(scale.x, scale.z) ? null : scale;
        }

        Vector3 LineAhead(Vector3 at, float share)
        {
            Vector3 offset = default;
            Host.Check(oxt_path_get_heading(Host.Engine, Host.Handle(Slot), share, (float*)&offset), Slot);
            if (!isLocal) return offset;
            // At a curve's end the offset is tiny, and undoing an uneven scale would magnify its rounding.
            if (UnevenScaleAbove() != null) offset = offset.normalized;
            return ToWorld(at + offset) - ToWorld(at);
        }

        // Each aim starts from the last one's up, so the roll would build up from lap to lap unless it began afresh.
        Quaternion RotationToAimFrom()
        {
            OxtTweenState state = State;
            bool isAtStart = state.position <= 0 && state.completed_loops == 0;
            bool isComplete = (state.state & OXT_STATE_COMPLETE) != 0;
            bool hasRestarted = state.loop_type == OXT_LOOP_RESTART && state.completed_loops != loopsAtLastAim;
            loopsAtLastAim = state.completed_loops;
            Quaternion current = rotation.Get(Subject!);
            firstRotation ??= current;
            return isAtStart || hasRestarted && !isComplete ? firstRotation.Value : current;
        }

        Quaternion FacingFlat(Vector3 direction)
        {
            float angle = Mathf.Atan2(direction.y, direction.x) * Mathf.Rad2Deg;
            bool turnsRound = plugOptions.mode == PathMode.Sidescroller2D && direction.x < 0;
            return turnsRound ? Quaternion.Euler(0, 180, 180 - angle) : Quaternion.Euler(0, 0, angle);
        }

        Quaternion Facing(Vector3 direction)
        {
            Quaternion current = RotationToAimFrom() * Quaternion.Inverse(correction);
            AxisConstraint locked = plugOptions.lockRotationAxis;
            if (locked == AxisConstraint.None) return Quaternion.LookRotation(direction, keepsUpright ? Vector3.up : current * Vector3.up);
            OxtValue wanted = Values.Pack(Quaternion.LookRotation(direction).eulerAngles);
            return Quaternion.Euler(Values.Unpack<Vector3>(Values.Blend((uint)locked >> 1, Values.Pack(current.eulerAngles), wanted)));
        }
    }
}
