// A stand-in.
namespace DG.Tweening { }
