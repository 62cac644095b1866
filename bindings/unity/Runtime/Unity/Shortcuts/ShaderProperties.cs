#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Oxitween
{
    /// <summary>One kind of shader property of a material, with a <see cref="Property{T}"/> made once for each id.</summary>
    internal sealed class ShaderProperties<T> where T : unmanaged
    {
        readonly Dictionary<int, Property<Material, T>> byId = new();
        readonly Func<Material, int, T> get;
        readonly Action<Material, int, T> set;

        public ShaderProperties(Func<Material, int, T> get, Action<Material, int, T> set) => (this.get, this.set) = (get, set);

        public Property<Material, T> this[string? name] => this[Shader.PropertyToID(name ?? "")];

        public Property<Material, T> this[int id]
        {
            get
            {
                // Another thread's tween is about to be refused, and must not touch the table first.
                if (!MainThread.IsCurrent) return Create(id);
                return byId.TryGetValue(id, out var known) ? known : byId[id] = Create(id);
            }
        }

        /// <summary>Finds the value name of a material's main property, which a scriptable render pipeline calls something else.</summary>
        public Func<Material, object> NameOfMain(string inPipeline, string builtIn) =>
            material => this[material.HasProperty(Shader.PropertyToID(inPipeline)) ? inPipeline : builtIn].ValueName;

        Property<Material, T> Create(int id) => new(
            material => material.HasProperty(id) ? get(material, id) : throw new ArgumentException($"the material has no shader property with id {id}"),
            (material, value) => set(material, id, value));
    }
}
