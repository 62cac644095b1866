#nullable enable
using System;

namespace Oxitween
{
    /// <summary>Reads and writes one property of any object of a type, so that a shortcut needs no closure.</summary>
    internal abstract class Property<T>
    {
        public abstract T Get(object subject);

        public abstract void Set(object subject, T value);
    }

    internal sealed class Property<TSubject, T> : Property<T> where TSubject : class
    {
        readonly Func<TSubject, T> get;
        readonly Action<TSubject, T> set;

        public Property(Func<TSubject, T> get, Action<TSubject, T> set) => (this.get, this.set) = (get, set);

        public override T Get(object subject) => get((TSubject)subject);

        public override void Set(object subject, T value) => set((TSubject)subject, value);
    }
}
