namespace Oxitween
{
    /// <summary>What a tween does when a loop ends.</summary>
    public enum LoopType
    {
        /// <summary>Jumps back to the start.</summary>
        Restart = 0,
        /// <summary>Plays every other loop backwards, ease included.</summary>
        Yoyo = 1,
        /// <summary>Goes on from the end by the same change again.</summary>
        Incremental = 2,
    }
}
