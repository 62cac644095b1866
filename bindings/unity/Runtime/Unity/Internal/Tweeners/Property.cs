#nullable enable
using System;

namespace Oxitween
{
    /// <summary>Reads and writes one property of any object of a type, so that a shortcut needs no closure.</summary>
    internal abstract class Property<T>
    {
        object name;

        protected Property(Accessor? accessor = null) => (Accessor, name) = (accessor, accessor?.ValueName ?? this);

        /// <summary>What the properties that move one value of an object have in common, for overwriting and layers.</summary>
        public object ValueName
        {
            get => name;
            set
            {
                name = value;
                if (Accessor != null) Accessor.ValueName = value;
            }
        }

        /// <summary>Whether it is a Vector3 that stands for a Vector2.</summary>
        public bool IsFlat { get; set; }

        /// <summary>What the host can use instead, if the value is one that the engine holds.</summary>
        public Accessor? Accessor { get; }

        public abstract T Get(object subject);

        public abstract void Set(object subject, T value);
    }

    // Sound: the accessor's values are Ts.
    internal sealed unsafe class Property<TSubject, T> : Property<T> where TSubject : class where T : unmanaged
    {
        public Property(Func<TSubject, T> get, Action<TSubject, T> set) : base(new Delegates(get, set)) { }

        /// <summary>For the properties that games tween most, where the two delegates' cost shows.</summary>
        public Property(Accessor<T> accessor) : base(accessor) { }

        public override T Get(object subject)
        {
            T value;
            Accessor!.Read(subject, &value);
            return value;
        }

        public override void Set(object subject, T value) => Accessor!.Write(subject, &value);

        sealed class Delegates : Accessor<T>
        {
            readonly Func<TSubject, T> get;
            readonly Action<TSubject, T> set;

            public Delegates(Func<TSubject, T> get, Action<TSubject, T> set) => (this.get, this.set) = (get, set);

            public override void Read(object subject, void* value) => *(T*)value = get((TSubject)subject);

            public override void Write(object subject, void* value) => set((TSubject)subject, *(T*)value);
        }
    }

    internal sealed class TextProperty<TSubject> : Property<string>
    {
        readonly Func<TSubject, string> get;
        readonly Action<TSubject, string> set;

        public TextProperty(Func<TSubject, string> get, Action<TSubject, string> set) => (this.get, this.set) = (get, set);

        public override string Get(object subject) => get((TSubject)subject);

        public override void Set(object subject, string value) => set((TSubject)subject, value);
    }
}
