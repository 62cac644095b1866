#nullable enable
using System;

namespace Oxitween
{
    /// <summary>A fault that has no caller to be thrown to. It goes to <see cref="TweenEngine.OnError"/>.</summary>
    public readonly struct TweenError
    {
        internal TweenError(Exception exception, object? state, TweenHandle tween, bool isWarning) =>
            (Exception, State, Tween, IsWarning) = (exception, state, tween, isWarning);

        /// <summary>What a setter or a callback threw, or a <see cref="TweenException"/> with the engine's report.</summary>
        public Exception Exception { get; }

        /// <summary>The state of the setter or callback that threw; for a report, that of the tween's setter, if any.</summary>
        public object? State { get; }

        /// <summary>The tween concerned, which may be dead. It is the default handle if there is none.</summary>
        public TweenHandle Tween { get; }

        /// <summary>Whether the engine only warns, and nothing has failed.</summary>
        public bool IsWarning { get; }

        /// <summary>A warning's message, or the exception in full.</summary>
        public override string ToString() => IsWarning ? $"Warning: {Exception.Message}" : $"{Exception}";
    }
}
