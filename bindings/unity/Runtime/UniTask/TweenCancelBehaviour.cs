#if OXITWEEN_UNITASK
namespace Cysharp.Threading.Tasks
{
    /// <summary>What a cancelled token does to the tween, and whether the await then throws.</summary>
    public enum TweenCancelBehaviour
    {
        /// <summary>Calls <c>Kill(false)</c>.</summary>
        Kill = 0,
        /// <summary>Calls <c>Kill(true)</c>.</summary>
        KillWithCompleteCallback = 1,
        /// <summary>Calls <c>Complete(false)</c>.</summary>
        Complete = 2,
        /// <summary>Calls <c>Complete(true)</c>.</summary>
        CompleteWithSequenceCallback = 3,
        /// <summary>Leaves the tween alone, and the await throws.</summary>
        CancelAwait = 4,
        /// <summary>Calls <c>Kill(false)</c>, and the await throws.</summary>
        KillAndCancelAwait = 5,
        /// <summary>Calls <c>Kill(true)</c>, and the await throws.</summary>
        KillWithCompleteCallbackAndCancelAwait = 6,
        /// <summary>Calls <c>Complete(false)</c>, and the await throws.</summary>
        CompleteAndCancelAwait = 7,
        /// <summary>Calls <c>Complete(true)</c>, and the await throws.</summary>
        CompleteWithSequenceCallbackAndCancelAwait = 8,
    }
}
#endif
