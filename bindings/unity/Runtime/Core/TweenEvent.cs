using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>Things that happen to a tween.</summary>
    public enum TweenEvent : uint
    {
        /// <summary>It plays for the first time, after its delay.</summary>
        Start = OXT_EVENT_START,
        /// <summary>It begins or resumes playing.</summary>
        Play = OXT_EVENT_PLAY,
        /// <summary>Its value has been written.</summary>
        Update = OXT_EVENT_UPDATE,
        /// <summary>It is back at its start.</summary>
        Rewind = OXT_EVENT_REWIND,
        /// <summary>A loop has ended.</summary>
        StepComplete = OXT_EVENT_STEP,
        /// <summary>Its last loop has ended, or a follower has settled.</summary>
        Complete = OXT_EVENT_COMPLETE,
        /// <summary>It has stopped playing.</summary>
        Pause = OXT_EVENT_PAUSE,
        /// <summary>It is dead. This comes once, last.</summary>
        Kill = OXT_EVENT_KILL,
    }
}
