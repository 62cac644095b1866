#nullable enable
using System;
using UnityEngine;

namespace Oxitween.Authoring
{
    internal enum ValueForm { Number, Vector2, Vector3, Rotation, Color, Text }

    /// <summary>Where each <see cref="StepProperty"/> is found on an object.</summary>
    internal static class StepProperties
    {
        public static ValueForm FormOf(StepProperty property) => property switch
        {
            StepProperty.Position or StepProperty.LocalPosition or StepProperty.Scale => ValueForm.Vector3,
            StepProperty.AnchoredPosition or StepProperty.Size => ValueForm.Vector2,
            StepProperty.Rotation or StepProperty.LocalRotation => ValueForm.Rotation,
            StepProperty.Color => ValueForm.Color,
            StepProperty.Text => ValueForm.Text,
            _ => ValueForm.Number,
        };

        /// <summary>Null if no component of the object has the property. Nothing changes until the track is used.</summary>
        public static Track? Open(GameObject owner, StepProperty property, Snapshot? snapshot)
        {
            Transform body = owner.transform;
            return property switch
            {
                StepProperty.Position => Vector(body, () => body.position, v => body.position = v),
                StepProperty.LocalPosition => Vector(body, () => body.localPosition, v => body.localPosition = v),
                StepProperty.Scale => Vector(body, () => body.localScale, v => body.localScale = v),
                StepProperty.Rotation => new RotationTrack(body, () => body.rotation, v => body.rotation = v),
                StepProperty.LocalRotation => new RotationTrack(body, () => body.localRotation, v => body.localRotation = v),
                StepProperty.AnchoredPosition when body is RectTransform rect => Vector(rect, () => rect.anchoredPosition, v => rect.anchoredPosition = v),
                StepProperty.Size when body is RectTransform rect => Vector(rect, () => rect.sizeDelta, v => rect.sizeDelta = v),
                StepProperty.Intensity when body.TryGetComponent(out Light light) => Number(light, () => light.intensity, v => light.intensity = v),
                StepProperty.FieldOfView when body.TryGetComponent(out Camera camera) => Number(camera, () => camera.fieldOfView, v => camera.fieldOfView = v),
                StepProperty.OrthographicSize when body.TryGetComponent(out Camera camera) =>
                    Number(camera, () => camera.orthographicSize, v => camera.orthographicSize = v),
#if OXITWEEN_AUDIO
                StepProperty.Volume when body.TryGetComponent(out AudioSource sound) => Number(sound, () => sound.volume, v => sound.volume = v),
#endif
#if OXITWEEN_CANVAS || OXITWEEN_UGUI
                StepProperty.Alpha when body.TryGetComponent(out CanvasGroup group) => Number(group, () => group.alpha, v => group.alpha = v),
#endif
#if OXITWEEN_UGUI
                StepProperty.FillAmount when body.TryGetComponent(out UnityEngine.UI.Image image) => Number(image, () => image.fillAmount, v => image.fillAmount = v),
                StepProperty.Text when body.TryGetComponent(out UnityEngine.UI.Text label) => new TextTrack(label, () => label.text, v => label.text = v),
#endif
#if OXITWEEN_TEXTMESHPRO
                StepProperty.Text when body.TryGetComponent(out TMPro.TMP_Text label) => new TextTrack(label, () => label.text, v => label.text = v),
#endif
                StepProperty.Color when FindColor(body, snapshot) is var (part, get, set) => Vector(part, () => get(), v => set(v)),
                StepProperty.Alpha when FindColor(body, snapshot) is var (part, get, set) => Number(part, () => get().a, v => set(WithAlpha(get(), v))),
                _ => null,
            };
        }

        static (Component Part, Func<Color> Get, Action<Color> Set)? FindColor(Transform body, Snapshot? snapshot)
        {
#if OXITWEEN_UGUI
            if (body.TryGetComponent(out UnityEngine.UI.Graphic graphic)) return (graphic, () => graphic.color, v => graphic.color = v);
#endif
            if (body.TryGetComponent(out SpriteRenderer sprite)) return (sprite, () => sprite.color, v => sprite.color = v);
            if (body.TryGetComponent(out Light light)) return (light, () => light.color, v => light.color = v);
            if (body.TryGetComponent(out Camera camera)) return (camera, () => camera.backgroundColor, v => camera.backgroundColor = v);
            if (!body.TryGetComponent(out Renderer renderer) || renderer.sharedMaterial == null) return null;
            return (renderer, () => Snapshot.OwnMaterial(renderer, snapshot).color, v => Snapshot.OwnMaterial(renderer, snapshot).color = v);
        }

        static Color WithAlpha(Color color, float alpha) => new(color.r, color.g, color.b, alpha);

        static Track Vector(Component part, Func<Vector4> get, Action<Vector4> set) => new NumbersTrack(part, get, set);

        static Track Number(Component part, Func<float> get, Action<float> set) => Vector(part, () => new Vector4(get(), 0, 0, 0), v => set(v.x));
    }
}
