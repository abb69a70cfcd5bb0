// The half floats that the kernels use.
#pragma once

struct __half2 {
  _Float16 low, high;
};

inline _Float16 __ushort_as_half(unsigned short bits) { return __builtin_bit_cast(_Float16, bits); }
inline __half2 __halves2half2(_Float16 low, _Float16 high) { return {low, high}; }
inline __half2 __float2half2_rn(float both) { return {_Float16(both), _Float16(both)}; }
inline float __low2float(__half2 pair) { return pair.low; }
inline float __high2float(__half2 pair) { return pair.high; }

inline __half2 __hfma2(__half2 a, __half2 b, __half2 c) {
  return {_Float16(float(a.low) * b.low + c.low), _Float16(float(a.high) * b.high + c.high)};
}

inline __half2 __hmul2(__half2 a, __half2 b) { return __hfma2(a, b, {}); }

inline __half2 __hfma2_sat(__half2 a, __half2 b, __half2 c) {
  const __half2 sum = __hfma2(a, b, c);
  return {_Float16(__saturatef(sum.low)), _Float16(__saturatef(sum.high))};
}
