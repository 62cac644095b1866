namespace Oxitween
{
    /// <summary>How a wait ended.</summary>
    public enum TweenResult
    {
        /// <summary>It has not ended yet.</summary>
        Pending = 0,
        /// <summary>What it waited for has happened.</summary>
        Completed = 1,
        /// <summary>The tween died first.</summary>
        Killed = 2,
        /// <summary>Its token was cancelled first.</summary>
        Cancelled = 3,
    }
}
