#nullable enable
namespace Oxitween
{
    /// <summary>The waits that can be yielded or awaited.</summary>
    public static class DOTweenCYInstruction
    {
        /// <summary>Waits until a tween completes or dies.</summary>
        public sealed class WaitForCompletion : TweenWait
        {
            /// <summary>Starts waiting.</summary>
            public WaitForCompletion(Tween? tween) : base(tween, TweenEvent.Complete) { }
        }

        /// <summary>Waits until a tween is back at its start, or dies.</summary>
        public sealed class WaitForRewind : TweenWait
        {
            /// <summary>Starts waiting.</summary>
            public WaitForRewind(Tween? tween) : base(tween, TweenEvent.Rewind) { }
        }

        /// <summary>Waits until a tween dies.</summary>
        public sealed class WaitForKill : TweenWait
        {
            /// <summary>Starts waiting.</summary>
            public WaitForKill(Tween? tween) : base(tween, TweenEvent.Kill) { }
        }

        /// <summary>Waits until a tween has completed so many loops, or dies.</summary>
        public sealed class WaitForElapsedLoops : TweenWait
        {
            /// <summary>Starts waiting.</summary>
            public WaitForElapsedLoops(Tween? tween, int elapsedLoops) : base(tween, TweenEvent.StepComplete, elapsedLoops) { }
        }

        /// <summary>Waits until a tween has played for so long, loops included, or dies.</summary>
        public sealed class WaitForPosition : TweenWait
        {
            /// <summary>Starts waiting.</summary>
            public WaitForPosition(Tween? tween, float position) : base(tween, TweenEvent.Update, position) { }
        }

        /// <summary>Waits until a tween starts or dies.</summary>
        public sealed class WaitForStart : TweenWait
        {
            /// <summary>Starts waiting.</summary>
            public WaitForStart(Tween? tween) : base(tween, TweenEvent.Start) { }
        }
    }
}
