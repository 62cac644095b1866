using System;

namespace UnityEngine
{
    public sealed class HideInInspector : Attribute { }

    public class HeaderAttribute : Attribute
    {
        public readonly string header;

        public HeaderAttribute(string header) => this.header = header;
    }

    public sealed class RangeAttribute : Attribute
    {
        public readonly float min, max;

        public RangeAttribute(float min, float max) => (this.min, this.max) = (min, max);
    }

    public sealed class CreateAssetMenuAttribute : Attribute
    {
        public string menuName { get; set; }
        public string fileName { get; set; }
    }
}
