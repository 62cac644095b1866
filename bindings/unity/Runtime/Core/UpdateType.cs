namespace Oxitween
{
    /// <summary>The update that advances a tween.</summary>
    public enum UpdateType
    {
        /// <summary>In Unity, right after every script's Update.</summary>
        Normal = 0,
        /// <summary>In Unity, right after every script's LateUpdate.</summary>
        Late = 1,
        /// <summary>In Unity, right after every script's FixedUpdate, before physics.</summary>
        Fixed = 2,
        /// <summary>Only when you ask for it.</summary>
        Manual = 3,
    }
}
