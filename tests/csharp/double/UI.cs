using UnityEngine;

namespace UnityEngine
{
    public enum RenderMode { ScreenSpaceOverlay, ScreenSpaceCamera, WorldSpace }

    public sealed class Canvas : Behaviour
    {
        public RenderMode renderMode { get => Get(RenderMode.WorldSpace); set => Set(value); }
    }

    public sealed class CanvasGroup : Behaviour
    {
        public float alpha { get => Get(1f); set => Set(value); }
    }
}

namespace UnityEngine.UI
{
    public abstract class Graphic : MonoBehaviour
    {
        public virtual Color color { get; set; } = Color.white;
        public RectTransform rectTransform => (RectTransform)transform;
    }

    public abstract class MaskableGraphic : Graphic { }

    public class Image : MaskableGraphic
    {
        public float fillAmount { get; set; } = 1;
    }

    public class RawImage : MaskableGraphic { }

    public class Text : MaskableGraphic
    {
        public virtual string text { get; set; } = "";
    }

    public class Shadow : MonoBehaviour
    {
        public Color effectColor { get; set; } = new(0, 0, 0, 0.5f);
        public Vector2 effectDistance { get; set; } = new(1, -1);
    }

    public class Outline : Shadow { }

    public class LayoutElement : MonoBehaviour
    {
        public virtual float minWidth { get; set; } = -1;
        public virtual float minHeight { get; set; } = -1;
        public virtual float preferredWidth { get; set; } = -1;
        public virtual float preferredHeight { get; set; } = -1;
        public virtual float flexibleWidth { get; set; } = -1;
        public virtual float flexibleHeight { get; set; } = -1;
    }

    public class ScrollRect : MonoBehaviour
    {
        public Vector2 normalizedPosition { get; set; }
        public float horizontalNormalizedPosition { get => normalizedPosition.x; set => normalizedPosition = new(value, normalizedPosition.y); }
        public float verticalNormalizedPosition { get => normalizedPosition.y; set => normalizedPosition = new(normalizedPosition.x, value); }
    }

    public class Slider : MonoBehaviour
    {
        public virtual float value { get; set; }
    }
}
