using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using UnityDouble;

namespace UnityEngine
{
    public class MissingReferenceException : SystemException
    {
        public MissingReferenceException(string message) : base(message) { }
    }

    public class UnityException : SystemException
    {
        public UnityException(string message) : base(message) { }
    }

    public enum HideFlags { None = 0, HideInHierarchy = 1, HideInInspector = 2, DontSave = 52, HideAndDontSave = 61 }

    public enum PrimitiveType { Sphere, Capsule, Cylinder, Cube, Plane, Quad }

    public class Object
    {
        Dictionary<string, object> properties;
        bool destroyed;

        public virtual string name { get => Get(""); set => Set(value); }
        public HideFlags hideFlags { get => Get(HideFlags.None); set => Set(value); }

        public static void Destroy(Object obj) => Player.Doomed.Add(obj);
        public static void DontDestroyOnLoad(Object target) => target.Touch();

        // Only for assets: the double copies no hierarchy.
        public static T Instantiate<T>(T original) where T : Object
        {
            if (original is GameObject or Component) throw new NotSupportedException();
            var copy = (T)original.MemberwiseClone();
            copy.properties = new(original.Touch(original.properties ?? new()));
            return copy;
        }

        public static void DestroyImmediate(Object obj)
        {
            if (obj == null) return;
            obj.TearDown();
            obj.destroyed = true;
        }

        public static bool operator ==(Object x, Object y) =>
            x is null ? y is null || y.destroyed : y is null ? x.destroyed : ReferenceEquals(x, y);
        public static bool operator !=(Object x, Object y) => !(x == y);
        public static implicit operator bool(Object exists) => exists != null;
        public override bool Equals(object other) => (other is null || other is Object) && this == other as Object;
        public override int GetHashCode() => RuntimeHelpers.GetHashCode(this);
        public override string ToString() => destroyed ? "null" : $"{name} ({GetType().FullName})";

        private protected virtual void TearDown() { }

        internal void Touch()
        {
            if (destroyed)
                throw Application.isEditor
                    ? new MissingReferenceException($"The object of type '{GetType().Name}' has been destroyed.")
                    : new NullReferenceException();
        }

        internal T Touch<T>(T value)
        {
            Touch();
            return value;
        }

        // Engine-side storage for a property: it is gone once the object is destroyed.
        internal T Get<T>(T initial, [CallerMemberName] string property = "") =>
            Touch(properties)?.GetValueOrDefault(property) is T value ? value : initial;

        internal void Set<T>(T value, [CallerMemberName] string property = "") => Touch(properties ??= new())[property] = value;
    }

    public sealed class GameObject : Object
    {
        readonly List<Component> components = new();
        bool active = true;

        public GameObject() : this("New Game Object") { }
        public GameObject(string name) : this(name, Type.EmptyTypes) { }

        public GameObject(string name, params Type[] components)
        {
            this.name = name;
            AddComponent(components.Contains(typeof(RectTransform)) ? typeof(RectTransform) : typeof(Transform));
            foreach (Type type in components.Where(type => type != typeof(RectTransform))) AddComponent(type);
        }

        public Transform transform => (Transform)Touch(components)[0];
        public bool activeSelf => Touch(active);
        public bool activeInHierarchy => activeSelf && (transform.parent == null || transform.parent.gameObject.activeInHierarchy);

        public static GameObject CreatePrimitive(PrimitiveType type)
        {
            var primitive = new GameObject(type.ToString(), typeof(MeshRenderer), typeof(Collider));
            primitive.AddComponent<MeshFilter>().sharedMesh = new Mesh();
            return primitive;
        }

        public T AddComponent<T>() where T : Component => (T)AddComponent(typeof(T));
        public T GetComponent<T>() => Touch(components).OfType<T>().FirstOrDefault();
        public T[] GetComponents<T>() => Touch(components).Where(component => component != null).OfType<T>().ToArray();
        public Component GetComponent(Type type) => GetComponents<Component>().FirstOrDefault(type.IsInstanceOfType);

        public Component AddComponent(Type componentType)
        {
            Component component = Player.Construct(componentType);
            component.Owner = this;
            bool needsRect = component is RectTransform || component is Canvas || component is UI.Graphic;
            if (needsRect && components.Count > 0 && transform is not RectTransform)
                components[0] = new RectTransform { Owner = this, parent = transform.parent };
            if (component is RectTransform && components.Count > 0) return transform;
            Touch(components).Add(component);
            (component as MonoBehaviour)?.Wake();
            return component;
        }

        public void SetActive(bool value)
        {
            if (activeSelf == value) return;
            active = value;
            NotifyScripts();
        }

        void NotifyScripts()
        {
            foreach (MonoBehaviour script in GetComponents<MonoBehaviour>()) script.Notify();
            if (this == null) return;
            foreach (Transform child in transform.Children.ToArray()) child.Owner.NotifyScripts();
        }

        private protected override void TearDown()
        {
            foreach (Transform child in transform.Children.ToArray()) DestroyImmediate(child.gameObject);
            transform.parent = null;
            foreach (Component component in Enumerable.Reverse(components).ToArray()) DestroyImmediate(component);
        }
    }

    public class Component : Object
    {
        internal GameObject Owner;

        public override string name { get => gameObject.name; set => gameObject.name = value; }
        public GameObject gameObject => Touch(Owner);
        public Transform transform => gameObject.transform;

        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public T[] GetComponents<T>() => gameObject.GetComponents<T>();
        public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) != null;
    }

    public class Behaviour : Component
    {
        public bool enabled
        {
            get => Get(true);
            set
            {
                Set(value);
                (this as MonoBehaviour)?.Notify();
            }
        }

        public bool isActiveAndEnabled => enabled && gameObject.activeInHierarchy;
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public class MonoBehaviour : Behaviour
    {
        internal readonly List<Coroutine> Coroutines = new();
        internal bool Started;
        bool isAwake, isRunning;

        public Coroutine StartCoroutine(System.Collections.IEnumerator routine)
        {
            var coroutine = new Coroutine(routine);
            Touch(Coroutines).Add(coroutine);
            coroutine.Resume();
            return coroutine;
        }

        public void StopCoroutine(Coroutine routine) => Coroutines.Remove(routine);

        internal void Wake()
        {
            Player.Scripts.Add(this);
            Notify();
        }

        // Awake waits until the object is active, and scripts get no messages in edit mode.
        internal void Notify()
        {
            if (!Player.IsPlaying || this == null) return;
            if (!isAwake && gameObject.activeInHierarchy)
            {
                isAwake = true;
                Send("Awake");
            }
            if (this == null || isRunning == isActiveAndEnabled) return;
            isRunning = !isRunning;
            Send(isRunning ? "OnEnable" : "OnDisable");
        }

        internal void Send(string message, params object[] arguments)
        {
            MethodInfo handler = GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);
            try
            {
                if (handler?.Invoke(this, arguments) is System.Collections.IEnumerator routine) StartCoroutine(routine);
            }
            catch (TargetInvocationException e)
            {
                Debug.LogException(e.InnerException, this);
            }
        }

        private protected override void TearDown()
        {
            if (isRunning) Send("OnDisable");
            if (isAwake) Send("OnDestroy");
            Player.Scripts.Remove(this);
        }
    }
}
