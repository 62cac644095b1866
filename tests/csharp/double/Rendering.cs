using System.Collections.Generic;

namespace UnityEngine
{
    public sealed class Shader : Object
    {
        static readonly List<string> names = new();

        public static Shader Find(string name) => new() { name = name };

        public static int PropertyToID(string name)
        {
            if (!names.Contains(name)) names.Add(name);
            return names.IndexOf(name) + 1;
        }
    }

    public class Material : Object
    {
        public Material(Shader shader) => name = shader?.name ?? "";

        public Color color { get => GetColor("_Color"); set => SetColor("_Color", value); }
        public Vector2 mainTextureOffset { get => GetTextureOffset("_MainTex"); set => SetTextureOffset("_MainTex", value); }
        public Vector2 mainTextureScale { get => GetTextureScale("_MainTex"); set => SetTextureScale("_MainTex", value); }

        public bool HasProperty(int nameID) => Touch(nameID == Shader.PropertyToID("_Color") || nameID == Shader.PropertyToID("_MainTex"))
            || Get<object>(null, $"{nameID}") != null;
        public float GetFloat(int nameID) => Get(0f, $"{nameID}");
        public Color GetColor(int nameID) => Get(Color.white, $"{nameID}");
        public Vector4 GetVector(int nameID) => Get(Vector4.zero, $"{nameID}");
        public Vector2 GetTextureOffset(int nameID) => Get(Vector2.zero, $"{nameID} offset");
        public Vector2 GetTextureScale(int nameID) => Get(Vector2.one, $"{nameID} scale");
        public void SetFloat(int nameID, float value) => Set(value, $"{nameID}");
        public void SetColor(int nameID, Color value) => Set(value, $"{nameID}");
        public void SetVector(int nameID, Vector4 value) => Set(value, $"{nameID}");
        public void SetTextureOffset(int nameID, Vector2 value) => Set(value, $"{nameID} offset");
        public void SetTextureScale(int nameID, Vector2 value) => Set(value, $"{nameID} scale");

        public bool HasProperty(string name) => HasProperty(Shader.PropertyToID(name));
        public float GetFloat(string name) => GetFloat(Shader.PropertyToID(name));
        public Color GetColor(string name) => GetColor(Shader.PropertyToID(name));
        public Vector4 GetVector(string name) => GetVector(Shader.PropertyToID(name));
        public Vector2 GetTextureOffset(string name) => GetTextureOffset(Shader.PropertyToID(name));
        public Vector2 GetTextureScale(string name) => GetTextureScale(Shader.PropertyToID(name));
        public void SetFloat(string name, float value) => SetFloat(Shader.PropertyToID(name), value);
        public void SetColor(string name, Color value) => SetColor(Shader.PropertyToID(name), value);
        public void SetVector(string name, Vector4 value) => SetVector(Shader.PropertyToID(name), value);
        public void SetTextureOffset(string name, Vector2 value) => SetTextureOffset(Shader.PropertyToID(name), value);
        public void SetTextureScale(string name, Vector2 value) => SetTextureScale(Shader.PropertyToID(name), value);
    }

    public class Renderer : Component
    {
        Material instance;

        public Material sharedMaterial { get => Touch(instance); set => instance = Touch(value); }
        public Material material { get => sharedMaterial ??= new Material(null); set => sharedMaterial = value; }
    }

    public class MeshRenderer : Renderer { }

    public sealed class Mesh : Object { }

    public sealed class MeshFilter : Component
    {
        public Mesh sharedMesh { get => Get<Mesh>(null); set => Set(value); }
    }

    public class Collider : Component { }

    public sealed class SpriteRenderer : Renderer
    {
        public Color color { get => Get(Color.white); set => Set(value); }
    }

    public sealed class LineRenderer : Renderer
    {
        public Color startColor { get => Get(Color.white); set => Set(value); }
        public Color endColor { get => Get(Color.white); set => Set(value); }
    }

    public sealed class TrailRenderer : Renderer
    {
        public float time { get => Get(5f); set => Set(value); }
        public float startWidth { get => Get(1f); set => Set(value); }
        public float endWidth { get => Get(1f); set => Set(value); }
    }

    public sealed class Camera : Behaviour
    {
        public float aspect { get => Get(16 / 9f); set => Set(value); }
        public Color backgroundColor { get => Get(Color.black); set => Set(value); }
        public float fieldOfView { get => Get(60f); set => Set(value); }
        public Rect pixelRect { get => Get(new Rect(0, 0, 1920, 1080)); set => Set(value); }
        public float orthographicSize { get => Get(5f); set => Set(value); }
        public Rect rect { get => Get(new Rect(0, 0, 1, 1)); set => Set(value); }
        public float nearClipPlane { get => Get(0.3f); set => Set(value); }
        public float farClipPlane { get => Get(1000f); set => Set(value); }

        public void ResetAspect() => aspect = 16 / 9f;
    }

    public enum LightType { Spot, Directional, Point }

    public sealed class Light : Behaviour
    {
        public LightType type { get => Get(LightType.Point); set => Set(value); }
        public Color color { get => Get(Color.white); set => Set(value); }
        public float intensity { get => Get(1f); set => Set(value); }
        public float range { get => Get(10f); set => Set(value); }
        public float shadowStrength { get => Get(1f); set => Set(value); }
    }
}
