namespace UnityEngine.UIElements
{
    public struct Length
    {
        public Length(float value) => this.value = value;

        public float value { get; set; }

        public static implicit operator Length(float value) => new(value);
    }

    public enum AngleUnit { Degree, Gradian, Radian, Turn }

    public struct Angle
    {
        public Angle(float value) => (this.value, unit) = (value, AngleUnit.Degree);

        public float value { get; set; }
        public AngleUnit unit { get; set; }
    }

    public struct Translate
    {
        public Translate(Length x, Length y, float z) => (this.x, this.y, this.z) = (x, y, z);

        public Length x { get; set; }
        public Length y { get; set; }
        public float z { get; set; }
    }

    public struct Scale
    {
        public Scale(Vector3 scale) => value = scale;

        public Vector3 value { get; set; }
    }

    public struct Rotate
    {
        public Rotate(Angle angle) => this.angle = angle;

        public Angle angle { get; set; }
    }

    public struct StyleTranslate
    {
        public Translate value { get; set; }

        public static implicit operator StyleTranslate(Translate v) => new() { value = v };
    }

    public struct StyleScale
    {
        public Scale value { get; set; }

        public static implicit operator StyleScale(Scale v) => new() { value = v };
    }

    public struct StyleRotate
    {
        public Rotate value { get; set; }

        public static implicit operator StyleRotate(Rotate v) => new() { value = v };
    }

    public interface IStyle
    {
        StyleTranslate translate { get; set; }
        StyleScale scale { get; set; }
        StyleRotate rotate { get; set; }
    }

    public interface IResolvedStyle
    {
        Vector3 translate { get; }
        Scale scale { get; }
        Rotate rotate { get; }
    }

    public class VisualElement : IResolvedStyle
    {
        public IStyle style { get; } = new InlineStyle();
        public IResolvedStyle resolvedStyle => this;

        Vector3 IResolvedStyle.translate => new(style.translate.value.x.value, style.translate.value.y.value, style.translate.value.z);
        Scale IResolvedStyle.scale => style.scale.value;
        Rotate IResolvedStyle.rotate => style.rotate.value;

        sealed class InlineStyle : IStyle
        {
            public StyleTranslate translate { get; set; }
            public StyleScale scale { get; set; } = new Scale(Vector3.one);
            public StyleRotate rotate { get; set; }
        }
    }
}
