#nullable enable
using System.Collections.Generic;
using UnityEngine;
using static Oxitween.LinkBehaviour;

namespace Oxitween
{
    /// <summary>Ties tweens to the life and the activity of game objects. Looking costs no native call.</summary>
    internal sealed class Links
    {
        internal sealed class Link
        {
            public Tween Tween = null!;
            public GameObject Target = null!;
            public LinkBehaviour Behaviour;
            public bool WasActive;

            public bool IsStale => Tween.IsReleased || Tween.Parent != null || Tween.Extras.Link != this;
        }

        readonly List<Link> links = new();

        public void Add(Tween tween, GameObject target, LinkBehaviour behaviour)
        {
            var link = new Link { Tween = tween, Target = target, Behaviour = behaviour, WasActive = target.activeInHierarchy };
            tween.Extras.Link = link;
            links.Add(link);
            if (link.WasActive && behaviour is >= PauseOnDisablePlayOnEnable and <= RestartOnEnable) tween.Play();
            if (!link.WasActive && behaviour <= PauseOnDisableRestartOnEnable) tween.Pause();
        }

        public void Follow(UpdateType type)
        {
            links.RemoveAll(link => link.IsStale);
            // By index, because a callback may add links.
            for (int i = 0; i < links.Count; i++)
                if (links[i].Tween.Channel == type && !links[i].IsStale) Follow(links[i]);
        }

        static void Follow(Link link)
        {
            Tween tween = link.Tween;
            if (link.Target == null)
            {
                tween.Kill();
                return;
            }

            bool active = link.Target.activeInHierarchy, changed = active != link.WasActive;
            link.WasActive = active;
            switch (link.Behaviour, active)
            {
                case (PauseOnDisable or PauseOnDisablePlayOnEnable or PauseOnDisableRestartOnEnable, false) when changed: tween.Pause(); break;
                case (PauseOnDisablePlayOnEnable or PlayOnEnable, true) when changed: tween.Play(); break;
                case (PauseOnDisableRestartOnEnable or RestartOnEnable, true) when changed: tween.Restart(); break;
                case (CompleteOnDisable, false) when changed: tween.Complete(); break;
                case (RewindOnDisable, false) when changed: tween.Rewind(false); break;
                case (KillOnDisable, false): tween.Kill(); break;
                case (CompleteAndKillOnDisable, false): tween.Kill(true); break;
                case (RewindAndKillOnDisable, false):
                    tween.Rewind(false);
                    tween.Kill();
                    break;
            }
        }
    }
}
