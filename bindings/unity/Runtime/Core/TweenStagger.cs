#nullable enable
using System;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>How to delay each of a list of tweens by its distance from one of them, which at first is the first.</summary>
    public readonly struct TweenStagger
    {
        readonly OxtStagger plan;

        TweenStagger(OxtStagger plan) => this.plan = plan;

        // Sound: it only takes a size.
        internal unsafe OxtStagger Plan
        {
            get
            {
                OxtStagger sized = plan;
                sized.size = (uint)sizeof(OxtStagger);
                return sized;
            }
        }

        /// <summary>So many seconds between neighbours.</summary>
        public static TweenStagger Each(float seconds) => Of(seconds, isTotal: false);

        /// <summary>So many seconds from the first to go until the last.</summary>
        public static TweenStagger Total(float seconds) => Of(seconds, isTotal: true);

        /// <summary>Those in the middle of the list, or of the grid, go first.</summary>
        public TweenStagger FromCenter() => From(OXT_STAGGER_FROM_CENTER);

        /// <summary>The last goes first.</summary>
        public TweenStagger FromEnd() => From(OXT_STAGGER_FROM_END);

        /// <summary>The one at this index goes first.</summary>
        public TweenStagger FromIndex(int index) => From(OXT_STAGGER_FROM_INDEX, index: Unsigned(index, nameof(index)));

        /// <summary>The one in this cell of the grid goes first.</summary>
        public TweenStagger FromCell(int column, int row) => From(OXT_STAGGER_FROM_CELL, 0, Unsigned(column, nameof(column)), Unsigned(row, nameof(row)));

        /// <summary>Takes the list as rows of so many columns, and measures distances in straight lines.</summary>
        public TweenStagger InGrid(int columns)
        {
            Require.Positive(columns, nameof(columns));
            OxtStagger changed = plan;
            changed.columns = (uint)columns;
            return new TweenStagger(changed);
        }

        /// <summary>Turns the share of the distance into the share of the whole delay.</summary>
        public TweenStagger Eased(Ease ease)
        {
            if ((uint)ease > OXT_EASE_IN_OUT_FLASH) throw new ArgumentOutOfRangeException(nameof(ease), ease, "It must be a built-in ease.");
            OxtStagger changed = plan;
            changed.ease = (uint)ease;
            return new TweenStagger(changed);
        }

        static TweenStagger Of(float seconds, bool isTotal)
        {
            Require.NotNegative(seconds, nameof(seconds));
            return new TweenStagger(new OxtStagger { time = seconds, is_total = isTotal ? 1u : 0 });
        }

        static uint Unsigned(int number, string name)
        {
            Require.NotNegative(number, name);
            return (uint)number;
        }

        TweenStagger From(uint origin, uint index = 0, uint column = 0, uint row = 0)
        {
            OxtStagger changed = plan;
            (changed.origin, changed.index, changed.column, changed.row) = (origin, index, column, row);
            return new TweenStagger(changed);
        }
    }
}
