using UnityEngine;

namespace Oxitween
{
    /// <summary>The two colours of a line.</summary>
    public struct Color2
    {
        /// <summary>The colour at the line's start.</summary>
        public Color ca;

        /// <summary>The colour at the line's end.</summary>
        public Color cb;

        /// <summary>Pairs two colours.</summary>
        public Color2(Color ca, Color cb) => (this.ca, this.cb) = (ca, cb);

        /// <summary>Adds both colours.</summary>
        public static Color2 operator +(Color2 c1, Color2 c2) => new(c1.ca + c2.ca, c1.cb + c2.cb);

        /// <summary>Subtracts both colours.</summary>
        public static Color2 operator -(Color2 c1, Color2 c2) => new(c1.ca - c2.ca, c1.cb - c2.cb);

        /// <summary>Scales both colours.</summary>
        public static Color2 operator *(Color2 c1, float f) => new(c1.ca * f, c1.cb * f);
    }
}
