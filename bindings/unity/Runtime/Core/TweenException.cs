#nullable enable
using System;

namespace Oxitween
{
    /// <summary>The engine refused a call or could not be loaded, or a tween's callback threw.</summary>
    public sealed class TweenException : Exception
    {
        internal TweenException(TweenExceptionReason reason, string message, Exception? cause = null) : base(message, cause) => Reason = reason;

        /// <summary>What went wrong, for code to tell. The message is for people, and may change.</summary>
        public TweenExceptionReason Reason { get; }
    }
}
