#nullable enable
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Oxitween.Authoring
{
    /// <summary>Moves a player's steps into a clip.</summary>
    internal static class ClipExport
    {
        /// <summary>The player then plays the clip, as it played the steps. Objects that they referred to become its named targets.</summary>
        public static void Move(TweenPlayer player, TweenClip clip)
        {
            var taken = new HashSet<string>(player.namedTargets.Select(named => named.name)
                .Concat(player.steps.Where(step => step.target == StepTarget.Named).Select(step => step.targetName)));
            foreach (TweenStep step in player.steps)
            {
                GameObject? target = step.targetObject;
                step.targetObject = null;
                if (step.target != StepTarget.Object) continue;
                step.target = target == player.gameObject ? StepTarget.Self : StepTarget.Named;
                if (step.target == StepTarget.Named) step.targetName = target != null ? List(player, target, taken) : "";
            }
            (clip.steps, player.steps, player.clip) = (player.steps, new List<TweenStep>(), clip);
        }

        static string List(TweenPlayer player, GameObject target, HashSet<string> taken)
        {
            if (player.namedTargets.Find(named => named.target == target) is { } listed) return listed.name;
            string wanted = PathFrom(player.transform, target.transform) ?? target.name, name = wanted;
            for (int number = 2; !taken.Add(name); number++) name = $"{wanted} {number}";
            player.namedTargets.Add(new TweenPlayer.NamedTarget { name = name, target = target });
            return name;
        }

        // A child is named by its path, so that other players with such a child need no setting up.
        static string? PathFrom(Transform root, Transform child)
        {
            if (child.parent == null) return null;
            if (child.parent == root) return child.name;
            return PathFrom(root, child.parent) is string above ? $"{above}/{child.name}" : null;
        }
    }
}
