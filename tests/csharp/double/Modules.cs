namespace UnityEngine
{
    public class AudioBehaviour : Behaviour { }

    public sealed class AudioSource : AudioBehaviour
    {
        public float volume { get => Get(1f); set => Set(Mathf.Clamp01(value)); }
        public float pitch { get => Get(1f); set => Set(value); }
    }

    // A body moves at once: there is no physics step.
    public class Rigidbody : Component
    {
        public Vector3 position { get => transform.position; set => transform.position = value; }
        public Quaternion rotation { get => transform.rotation; set => transform.rotation = value; }

        public void MovePosition(Vector3 position) => this.position = position;
        public void MoveRotation(Quaternion rot) => rotation = rot;
    }

    public sealed class Rigidbody2D : Component
    {
        public Vector2 position { get => transform.position; set => transform.position = new(value.x, value.y, transform.position.z); }
        public float rotation { get => Get(0f); set => Set(value); }

        public void MovePosition(Vector2 position) => this.position = position;
        public void MoveRotation(float angle) => rotation = angle;
    }
}

namespace UnityEngine.Audio
{
    public class AudioMixer : Object
    {
        internal AudioMixer() { }

        public bool GetFloat(string name, out float value) => !float.IsNaN(value = Get(float.NaN, name));

        public bool SetFloat(string name, float value)
        {
            bool exposed = GetFloat(name, out _);
            if (exposed) Set(value, name);
            return exposed;
        }
    }
}
