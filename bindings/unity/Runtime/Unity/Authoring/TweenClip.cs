#nullable enable
using System.Collections.Generic;
using UnityEngine;

namespace Oxitween.Authoring
{
    /// <summary>Steps saved as an asset, which any number of <see cref="TweenPlayer"/>s can share.</summary>
    [CreateAssetMenu(menuName = "Oxitween/Tween Clip", fileName = "New Tween Clip")]
    public sealed class TweenClip : ScriptableObject
    {
        [SerializeField, HideInInspector] int formatVersion = StoredFormat.Version;

        /// <summary>The steps. Each finds its object through the player: as the player's own, or by name.</summary>
        public List<TweenStep> steps = new();

        internal string? FormatProblem => StoredFormat.Problem(formatVersion);

        // The Inspector copies a list's last item to make a new one, and fills its first with zeros.
        void Reset() => steps = new List<TweenStep> { new() };
    }
}
