using System.Globalization;

namespace Oxitween
{
    /// <summary>Finds where what a reader sees as one character ends. Unity's own StringInfo knows nothing of emoji.</summary>
    internal static class Glyphs
    {
        const int Joiner = 0x200D;

        public static int End(string text, int start)
        {
            int at = start, first = Read(text, ref at);
            bool isHalfAFlag = IsFlagLetter(first), isJoined = false;
            while (at < text.Length)
            {
                int after = at, next = Read(text, ref after);
                bool belongs = isHalfAFlag && IsFlagLetter(next) || isJoined && IsPicture(next) || Modifies(next, text, at);
                if (!belongs) break;
                (at, isHalfAFlag, isJoined) = (after, false, next == Joiner);
            }
            return at;
        }

        static int Read(string text, ref int at) =>
            char.IsSurrogatePair(text, at) ? char.ConvertToUtf32(text[at++], text[at++]) : text[at++];

        static bool IsFlagLetter(int code) => code is >= 0x1F1E6 and <= 0x1F1FF;

        static bool IsPicture(int code) => code is >= 0x2190 and <= 0x2BFF or >= 0x1F000 and <= 0x1FAFF;

        static bool Modifies(int code, string text, int at)
        {
            bool isSkinTone = code is >= 0x1F3FB and <= 0x1F3FF, spellsARegion = code is >= 0xE0020 and <= 0xE007F;
            if (code == Joiner || isSkinTone || spellsARegion) return true;
            // Accents, keycaps, and the selectors that turn a symbol into a picture.
            return CharUnicodeInfo.GetUnicodeCategory(text, at)
                is UnicodeCategory.NonSpacingMark or UnicodeCategory.SpacingCombiningMark or UnicodeCategory.EnclosingMark;
        }
    }
}
