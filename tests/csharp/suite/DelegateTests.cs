using System;
using System.Linq.Expressions;
using System.Runtime.CompilerServices;
using System.Threading;
using Oxitween;
using Oxitween.Core;
using static Check;

/// <summary>Setters and OnUpdate are called without their delegates where that is safe. Every kind must still behave as a delegate.</summary>
static class DelegateTests
{
    static string heard;

    static void Hear(object who, object what = null) => heard += $"{who}{what} ";

    interface IListener
    {
        void Set(float x);
        void Update();
    }

    class Plain : IListener
    {
        public string Name = "plain";

        public void Set(float x) => Hear(Name, x);
        public void Update() => Hear(Name);
        public virtual void VirtualSet(float x) => Hear("base", x);
        public virtual void VirtualUpdate() => Hear("base");
        public void GenericSet<T>(float x) => Hear(typeof(T).Name, x);
        public void GenericUpdate<T>() => Hear(typeof(T).Name);
        public void OwnSet(float x) => Hear(Name, x);
        public void OwnUpdate() => Hear(Name);

        [MethodImpl(MethodImplOptions.Synchronized)]
        public void LockedSet(float x) => Hear(Monitor.IsEntered(this), x);

        [MethodImpl(MethodImplOptions.Synchronized)]
        public void LockedUpdate() => Hear(Monitor.IsEntered(this));
    }

    sealed class Derived : Plain
    {
        public override void VirtualSet(float x) => Hear("derived", x);
        public override void VirtualUpdate() => Hear("derived");
    }

    sealed class Generic<T>
    {
        public void Set(float x) => Hear(typeof(T).Name, x);
        public void Update() => Hear(typeof(T).Name);
    }

    struct Boxed
    {
        public string Name;

        public void Set(float x) => Hear(Name, x);
        public void Update() => Hear(Name);
    }

    static void StaticSet(float x) => Hear("static", x);
    static void StaticUpdate() => Hear("static");
    static void ExtendedSet(this string name, float x) => Hear(name, x);
    static void ExtendedUpdate(this string name) => Hear(name);

    static Tween Play(DOSetter<float> setter, TweenCallback onUpdate) =>
        DOTween.To(() => 0f, setter, 8, 1).SetEase(Ease.Linear).OnUpdate(onUpdate);

    [Test]
    static void EveryKindOfDelegateIsCalledAsItWouldBe()
    {
        (Plain plain, Plain other, Plain derived, Boxed boxed) = (new(), new() { Name = "other" }, new Derived(), new() { Name = "boxed" });
        Expression<DOSetter<float>> compiledSet = x => plain.OwnSet(x);
        Expression<TweenCallback> compiledUpdate = () => plain.OwnUpdate();
        DOSetter<float> set = plain.OwnSet;
        TweenCallback update = plain.OwnUpdate;
        (DOSetter<float> Setter, TweenCallback OnUpdate)[] kinds =
        {
            (set, update),
            (other.OwnSet, other.OwnUpdate),
            (x => Hear(other.Name, x), () => Hear(other.Name)),
            (set + other.OwnSet, update + other.OwnUpdate),
            (set.Invoke, update.Invoke),
            (((IListener)plain).Set, ((IListener)plain).Update),
            (derived.VirtualSet, derived.VirtualUpdate),
            (plain.GenericSet<string>, plain.GenericUpdate<Uri>),
            (new Generic<string>().Set, new Generic<Uri>().Update),
            (plain.LockedSet, plain.LockedUpdate),
            (boxed.Set, boxed.Update),
            (StaticSet, StaticUpdate),
            ("extended".ExtendedSet, "extended".ExtendedUpdate),
            (compiledSet.Compile(), compiledUpdate.Compile()),
        };
        heard = "";
        for (int frame = 1; frame <= 4; frame++)
        {
            foreach ((DOSetter<float> setter, TweenCallback onUpdate) in kinds)
            {
                setter(frame);
                onUpdate();
            }
        }
        string expected = heard;

        heard = "";
        foreach ((DOSetter<float> setter, TweenCallback onUpdate) in kinds) Play(setter, onUpdate);
        for (int frame = 1; frame <= 4; frame++)
        {
            Pass(0.125f);
            GC.Collect();
        }
        Equal(expected, heard);
    }

    [Test]
    static void ADelegateCanBeReplacedOrAddedToWhileItIsCalled()
    {
        heard = "";
        TweenerCore<float, float, Oxitween.Plugins.Options.FloatOptions> tween = null;
        void First(float x)
        {
            Hear("first", x);
            if (x < 2) return;
            tween.setter = y => Hear("second", y);
            tween.onUpdate += () => Hear("added");
        }
        (tween = DOTween.To(() => 0f, First, 8, 1).SetEase(Ease.Linear)).OnUpdate(() => Hear("update"));
        Pass(0.375f);
        Equal("first1 update first2 update added second3 update added ", heard);
    }
}
