#nullable enable
using System;

namespace Oxitween
{
    /// <summary>The engine refused a call or could not be loaded, or a tween's callback threw.</summary>
    public sealed class TweenException : Exception
    {
        internal TweenException(string message, Exception? cause = null) : base(message, cause) { }
    }
}
