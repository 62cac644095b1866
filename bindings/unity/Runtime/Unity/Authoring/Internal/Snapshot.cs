#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Oxitween.Authoring
{
    /// <summary>The values that a preview may change, as they were before it. Rewinding would not do: it rounds, and a From stays at its start.</summary>
    internal sealed class Snapshot
    {
        readonly HashSet<Object> components = new();
        readonly List<(Component Owner, IKept Value)> values = new();
        readonly Dictionary<Renderer, Material> copies = new();

        interface IKept
        {
            void NoteShown();

            void Restore(bool keepEdits);
        }

        public IReadOnlyCollection<Object> Components => components;

        /// <summary>A material that only this renderer uses. In edit mode, Unity's own copy would be saved with the scene.</summary>
        public static Material OwnMaterial(Renderer renderer, Snapshot? snapshot) => snapshot == null ? renderer.material : snapshot.Lend(renderer);

        public bool Holds(Object? component) => component is not null && components.Contains(component);

        /// <summary>Remembers each value of the component that an animation can move.</summary>
        public void Keep(Component component)
        {
            if (!components.Add(component)) return;
            void Number(Func<float> get, Action<float> set) => Vector(() => new Vector4(get(), 0, 0, 0), v => set(v.x));
            void Area(Func<Rect> get, Action<Rect> set) =>
                Vector(() => new Vector4(get().x, get().y, get().width, get().height), v => set(new Rect(v.x, v.y, v.z, v.w)));
            void Vector(Func<Vector4> get, Action<Vector4> set) => values.Add((component, new KeptVector(get, set)));

            switch (component)
            {
                case Transform body:
                    Vector(() => body.localPosition, v => body.localPosition = v);
                    Vector(() => Vectors.Of(body.localRotation), v => body.localRotation = Vectors.ToRotation(v));
                    Vector(() => body.localScale, v => body.localScale = v);
                    if (body is not RectTransform rect) break;
                    Vector(() => rect.sizeDelta, v => rect.sizeDelta = v);
                    Vector(() => rect.anchoredPosition, v => rect.anchoredPosition = v);
                    break;
                case Camera camera:
                    Vector(() => camera.backgroundColor, v => camera.backgroundColor = v);
                    Number(() => camera.fieldOfView, v => camera.fieldOfView = v);
                    Number(() => camera.orthographicSize, v => camera.orthographicSize = v);
                    // Each of these sets the other. The one that scenes store goes last, so that it comes back exactly.
                    Area(() => camera.pixelRect, v => camera.pixelRect = v);
                    Area(() => camera.rect, v => camera.rect = v);
                    // Setting the aspect would stop it from following the screen.
                    Number(() => camera.aspect, _ => camera.ResetAspect());
                    break;
                case Light light:
                    Vector(() => light.color, v => light.color = v);
                    Number(() => light.intensity, v => light.intensity = v);
                    break;
                case SpriteRenderer sprite: Vector(() => sprite.color, v => sprite.color = v); break;
#if OXITWEEN_AUDIO
                case AudioSource sound: Number(() => sound.volume, v => sound.volume = v); break;
#endif
#if OXITWEEN_CANVAS || OXITWEEN_UGUI
                case CanvasGroup group: Number(() => group.alpha, v => group.alpha = v); break;
#endif
#if OXITWEEN_UGUI
                case UnityEngine.UI.Graphic graphic:
                    Vector(() => graphic.color, v => graphic.color = v);
                    if (graphic is UnityEngine.UI.Image image) Number(() => image.fillAmount, v => image.fillAmount = v);
                    if (graphic is UnityEngine.UI.Text label) values.Add((label, new Kept<string>(() => label.text, v => label.text = v)));
#if OXITWEEN_TEXTMESHPRO
                    if (graphic is TMPro.TMP_Text mesh) values.Add((mesh, new Kept<string>(() => mesh.text, v => mesh.text = v)));
#endif
                    break;
#endif
            }
        }

        /// <summary>Notes the values as the preview has left them, so that later changes are known to be someone else's.</summary>
        public void NoteShown()
        {
            foreach ((Component owner, IKept value) in values)
                if (owner != null) value.NoteShown();
        }

        /// <summary>Puts the values back, optionally sparing those that have changed since <see cref="NoteShown"/>.</summary>
        public void Restore(bool keepEdits)
        {
            foreach ((Component owner, IKept value) in values)
                if (owner != null) value.Restore(keepEdits);
            foreach (Material copy in copies.Values) Object.DestroyImmediate(copy);
        }

        Material Lend(Renderer renderer)
        {
            if (copies.TryGetValue(renderer, out Material? copy) || renderer.sharedMaterial == null) return copy!;
            values.Add((renderer, new Kept<Material>(() => renderer.sharedMaterial, v => renderer.sharedMaterial = v)));
            copy = copies[renderer] = Object.Instantiate(renderer.sharedMaterial);
            copy.hideFlags = HideFlags.HideAndDontSave;
            return renderer.sharedMaterial = copy;
        }

        class Kept<T> : IKept
        {
            readonly Func<T> get;
            readonly Action<T> set;
            readonly T original;
            T shown;

            public Kept(Func<T> get, Action<T> set)
            {
                (this.get, this.set) = (get, set);
                original = shown = get();
            }

            public void NoteShown() => shown = get();

            public void Restore(bool keepEdits)
            {
                T now = get(), wanted = keepEdits ? Merge(original, shown, now) : original;
                if (!Equals(wanted, now)) set(wanted);
            }

            protected virtual T Merge(T before, T previewed, T now) => Equals(now, previewed) ? before : now;
        }

        // Undo changes the numbers of a vector one by one.
        sealed class KeptVector : Kept<Vector4>
        {
            public KeptVector(Func<Vector4> get, Action<Vector4> set) : base(get, set) { }

            protected override Vector4 Merge(Vector4 before, Vector4 previewed, Vector4 now)
            {
                float Pick(int i) => now[i] == previewed[i] ? before[i] : now[i];
                return new Vector4(Pick(0), Pick(1), Pick(2), Pick(3));
            }
        }
    }
}
