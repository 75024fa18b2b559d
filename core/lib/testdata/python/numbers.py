# %% Floor division and remainders take the divisor's sign
for a in (7, -7, 0, 7.5, -7.5, -0.0, 2**70 + 1, -2**70 - 1):
    print([(a // b, a % b) for b in (2, -2, 1, -1, 0.1, -3.0, 2**65)])
print(divmod(-2**63, -1), 1e308 // 1e-308, -1 % math.inf, 1 % -math.inf, 1 // math.inf, -1 // math.inf, math.inf % 2)
#> [(3, 1), (-4, -1), (7, 0), (-7, 0), (69.0, 0.09999999999999962), (-3.0, -2.0), (0, 7)]
#> [(-4, 1), (3, -1), (-7, 0), (7, 0), (-70.0, 3.885780586188048e-16), (2.0, -1.0), (-1, 36893488147419103225)]
#> [(0, 0), (0, 0), (0, 0), (0, 0), (0.0, 0.0), (-0.0, -0.0), (0, 0)]
#> [(3.0, 1.5), (-4.0, -0.5), (7.0, 0.5), (-8.0, -0.5), (74.0, 0.09999999999999959), (-3.0, -1.5), (0.0, 7.5)]
#> [(-4.0, 0.5), (3.0, -1.5), (-8.0, 0.5), (7.0, -0.5), (-75.0, 4.163336342344337e-16), (2.0, -1.5), (-1.0, 3.6893488147419103e+19)]
#> [(-0.0, 0.0), (0.0, -0.0), (-0.0, 0.0), (0.0, -0.0), (-0.0, 0.0), (0.0, -0.0), (-0.0, 0.0)]
#> [(590295810358705651712, 1), (-590295810358705651713, -1), (1180591620717411303425, 0), (-1180591620717411303425, 0), (1.1805916207174113e+22, 3.637978807091713e-12), (-3.935305402391371e+20, -2.0), (32, 1)]
#> [(-590295810358705651713, 1), (590295810358705651712, -1), (-1180591620717411303425, 0), (1180591620717411303425, 0), (-1.1805916207174113e+22, 0.09999999999636203), (3.935305402391371e+20, -1.0), (-33, 36893488147419103231)]
#> (9223372036854775808, 0) inf inf -inf 0.0 -1.0 nan

# %% The edges of 64 bits
top, bottom = 2**63 - 1, -2**63
print(top + 1, bottom - 1, -bottom, abs(bottom), top * 2, bottom * -1, bottom * 1, top - -1, bottom + bottom, 3037000500 * 3037000500)
print(1 << 62, 1 << 63, -1 << 63, 3 << 62, -1 >> 100, 5 >> 64, ~top, ~(2**64), -2**64 >> 3, (2**64 + 5) & 7, -2**64 | 1, 2**64 ^ -1)
print(type(top + 1 - 1), (top + 1 - 1) == top, 2**31 * 2**31, -2**31 * 2**31, 2**32 * 2**31, (-2)**63, (-2)**64, 10**18, 10**19)
#> 9223372036854775808 -9223372036854775809 9223372036854775808 9223372036854775808 18446744073709551614 9223372036854775808 -9223372036854775808 9223372036854775808 -18446744073709551616 9223372037000250000
#> 4611686018427387904 9223372036854775808 -9223372036854775808 13835058055282163712 -1 0 -9223372036854775808 -18446744073709551617 -2305843009213693952 5 -18446744073709551615 -18446744073709551617
#> <class 'int'> True 4611686018427387904 -4611686018427387904 9223372036854775808 -9223372036854775808 18446744073709551616 1000000000000000000 10000000000000000000

# %% A 64-bit linear congruential generator
x = 947507683
for _ in range(3):
    x = (6364136223846793005 * x + 1442695040888963407) % 2**64
    print(x, x / 2**64, x >> 33, x & 0xFFFFFFFF)
#> 11471760799879398198 0.6218853990731645 1335488725 3775922998
#> 5139649457616182221 0.27862095538807047 598333945 1597889485
#> 15576452275661625176 0.8444011698444557 1813337704 799201112

# %% True division rounds once
print((2**53 + 1) / 1, (2**53 + 3) / 2, 10**400 / 10**399, 1 / 10**400, -1 / 10**400, 0 / -5, 1 / 3, (10**30 + 1) / 3, 1 / 2**1074, 3 / 2**1075)
print(math.factorial(200) / math.factorial(198), 9007199254740993 / 9007199254740992)
#> 9007199254740992.0 4503599627370498.0 10.0 0.0 -0.0 -0.0 0.3333333333333333 3.333333333333333e+29 5e-324 1e-323
#> 39800.0 1.0

# %% Ints and floats compare exactly
print(2**53 + 1 > 2.0**53, 2**53 + 1 == 2.0**53, 2**100 == 2.0**100, 10**400 < math.inf, 10**400 > math.nan, 1 == 1.0 == True)
print(math.nan == math.nan, math.nan != math.nan, not math.nan < 1, 0.0 == -0.0, 1 < 2 < 3 > 2 >= 2 != 1, 1 < 0 < 1 / 0)
if not math.nan >= 1:
    print("neither")
print({1: "a", 1.0: "b", True: "c", 2**70: "d", 2.0**70: "e", -0.0: "f", 0: "g"})
#> True False True True False True
#> False True True True True False
#> neither
#> {1: 'c', 1180591620717411303424: 'e', -0.0: 'g'}

# %% Powers
print(2**-1, 2**0, 0**0, (-8)**2, -2**2, 2**3**2, (-2.0)**3, 10**-3, 4**0.5, 2**0.5, 1.1**100, (-1)**10**30, 1**math.nan, 0.5**5000)
print(pow(3, 100, 7), pow(3, -1, 7), pow(-3, 5, -7), pow(2, 10), pow(5, 0, 1))
#> 0.5 1 1 64 -4 512 -8.0 0.001 2.0 1.4142135623730951 13780.61233982238 1 1.0 0.0
#> 4 5 -5 1024 0

# %% Rounding goes to the even neighbour
print([round(x) for x in (0.5, 1.5, 2.5, -0.5, -1.5, 1e20, 0.49999999999999994)])
print(round(2.675, 2), round(0.125, 2), round(0.375, 2), round(1234.5, -1), round(1250.0, -2), round(-1.0, -5), round(5.0, 500), round(-0.001, 1))
print(round(25, -1), round(35, -1), round(-25, -1), round(7, 2), round(10**30 + 5 * 10**9, -10), round(True), round(math.inf, 2), round(5, -100))
#> [0, 2, 2, 0, -2, 100000000000000000000, 0]
#> 2.67 0.12 0.38 1230.0 1200.0 -0.0 5.0 -0.0
#> 20 40 -20 7 1000000000000000000000000000000 1 inf 0

# %% Floats print with the fewest digits
print(0.1 + 0.2, 1e16, 1e15, 123456789012345678.0, 1e-4, 1e-5, 1.5e300, -0.0, 5e-324, 100.0, 1 / 3, math.inf, -math.inf, math.nan, 1e22, 1e23)
#> 0.30000000000000004 1e+16 1000000000000000.0 1.2345678901234568e+17 0.0001 1e-05 1.5e+300 -0.0 5e-324 100.0 0.3333333333333333 inf -inf nan 1e+22 1e+23

# %% Bools are ints
print(True + True, True * 2.5, True & False, True | 0, True ^ True, -True, +False, True / 2, True // True, isinstance(True, int), abs(True), int(True))
#> 2 2.5 False 1 False -1 0 0.5 1 True 1 1

# %% Conversions
print(int(2.9), int(-2.9), int(1e20), int(" -12 "), int("1_000"), int("ff", 16), int("0b11", 2), int("+7"), int("007"), int())
print(float("1e3"), float(" -.5 "), float("inf"), float("-Infinity"), float("nan"), float("1_0.5"), float("1e999"), float(2**70), float())
print(bin(-5), oct(64), hex(2**70), (5).bit_length(), (-255).bit_count(), (2.5).is_integer(), 0x1F, 0b101, 0o17, 1_000.5e-1)
for text in ("", "1.5", "1__0", "_1", "0x10", "--1", "1 2"):
    try:
        int(text)
    except ValueError:
        print("no int", end=" ")
for text in ("", "1,5", "0x1p3", "1e", "1_.0", "."):
    try:
        float(text)
    except ValueError:
        print("no float", end=" ")
#> 2 -2 100000000000000000000 -12 1000 255 3 7 7 0
#> 1000.0 -0.5 inf -inf nan 10.5 inf 1.1805916207174113e+21 0.0
#> -0b101 0o100 0x400000000000000000 3 8 False 31 5 15 100.05
#> no int no int no int no int no int no int no int no float no float no float no float no float no float ¶

# %% sum compensates floats
print(sum([0.1] * 10), sum([1e100, 1.0, -1e100]), sum([1, 2.5, True]), sum([[1], [2]], []), sum(range(101)), sum([], 0.0), sum([2**63, 0.5]))
print(sum([math.inf, 1.0]), sum([-0.0], -0.0), sum([0.1, 3, 0.2, 0.3]), sum(x / 7 for x in range(1000)))
#> 1.0 1.0 4.5 [1, 2] 5050 0.0 9.223372036854776e+18
#> inf -0.0 3.6 71357.14285714286

# %% math
print(math.sqrt(2), math.exp(1), math.log(10), math.log(8, 2), math.log(1000, 10), math.log10(1000), math.log2(2**70), math.log(10**400))
print(math.sin(math.pi), math.cos(1), math.atan2(-1, -1), math.tanh(0.5), math.erf(1), math.gamma(5), math.pow(2, 10), math.exp(-1000))
print(math.floor(-2.5), math.ceil(2.1), math.trunc(-2.9), math.floor(2**70), math.ceil(1e20), math.fmod(-7, 2), math.remainder(7, 2), math.copysign(1, -0.0))
print(math.factorial(25), math.comb(100, 50), math.comb(3, 5), math.perm(5, 2), math.perm(4), math.gcd(12, -18), math.lcm(4, 6, 10), math.lcm(0, 3), math.isqrt(10**40))
print(math.fsum([0.1] * 10), math.fsum([1e100, 1, -1e100]), math.prod([1.5, 2, 3]), math.hypot(3, 4), math.dist((1, 1), (4, 5)), math.degrees(1), math.radians(33))
print(math.isclose(1, 1 + 1e-10), math.isclose(0, 1e-10), math.modf(-2.5), math.frexp(48), math.ldexp(3, 4), math.ulp(1), math.exp(-math.inf), math.log(math.inf))
#> 1.4142135623730951 2.718281828459045 2.302585092994046 3.0 2.9999999999999996 3.0 70.0 921.0340371976182
#> 1.2246467991473532e-16 0.5403023058681398 -2.356194490192345 0.46211715726000974 0.8427007929497149 24.0 1024.0 0.0
#> -3 3 -2 1180591620717411303424 100000000000000000000 -1.0 -1.0 -1.0
#> 15511210043330985984000000 100891344545564193334812497256 0 20 24 6 60 0 100000000000000000000
#> 1.0 1.0 9.0 5.0 5.0 57.29577951308232 0.5759586531581288
#> True False (-0.5, -2.0) (0.75, 6) 48.0 2.220446049250313e-16 0.0 inf

# %% math raises where C gives nan or infinity
for f, x in [(math.sqrt, -1), (math.log, 0), (math.log, -1), (math.exp, 1000), (math.acos, 2), (math.gamma, 0), (math.gamma, 200),
             (math.lgamma, -2), (math.sin, math.inf), (math.atanh, 1), (math.floor, math.nan), (math.ceil, math.inf), (math.factorial, -1),
             (math.factorial, 2.0), (math.log1p, -1), (math.sqrt, "4"), (float, 10**400), (math.log, -math.inf)]:
    try:
        print(f(x))
    except Exception as error:
        print(type(error).__name__)
#> ValueError
#> ValueError
#> ValueError
#> OverflowError
#> ValueError
#> ValueError
#> OverflowError
#> ValueError
#> ValueError
#> ValueError
#> ValueError
#> OverflowError
#> ValueError
#> TypeError
#> ValueError
#> TypeError
#> OverflowError
#> ValueError

# %% Arithmetic that fails
for f in [lambda: 1 / 0, lambda: 1.0 // 0, lambda: 1 % 0.0, lambda: 0**-1, lambda: 2.0**5000, lambda: 1 << -1, lambda: 1.5 & 1,
          lambda: 10**400 * 1.0, lambda: 10**400 / 3, lambda: ~1.5, lambda: 2**70 % 0, lambda: str(10**5000), lambda: math.pow(0, -1),
          lambda: math.pow(-8, 1 / 3), lambda: math.pow(10, 400), lambda: math.fmod(1, 0), lambda: 1 @ 2, lambda: None < 1]:
    try:
        print(f())
    except Exception as error:
        print(type(error).__name__)
#> ZeroDivisionError
#> ZeroDivisionError
#> ZeroDivisionError
#> ZeroDivisionError
#> OverflowError
#> ValueError
#> TypeError
#> OverflowError
#> OverflowError
#> TypeError
#> ZeroDivisionError
#> ValueError
#> ValueError
#> ValueError
#> OverflowError
#> ValueError
#> TypeError
#> TypeError

# %% Counting and lengths, on both sides of 64 bits
import math
print([math.comb(n, k) for n, k in [(61, 30), (66, 33), (67, 33), (10**5, 3), (10**5, 9), (3, 4), (0, 0), (2**62, 1), (2**62, 2**62 - 1)]])
print([math.isqrt(n) for n in [0, 24, 25, (2**26 - 1) ** 2 - 1, 2**52 - 1, 2**52, (2**26 + 1) ** 2 - 1, 2**63 - 1, True]])
print([(math.gcd(a, b), math.lcm(a, b)) for a, b in [(0, 0), (0, 5), (12, 18), (-12, 18), (2**31 - 1, 2**31 - 2), (2**62, 3), (True, 4)]])
print([math.dist((0, 0, 0), (i / 7, i / 3, 1.1)) for i in range(1, 12)], math.hypot(*range(1000)), math.hypot(), math.hypot(-2))
print(math.hypot(1e308, 1e307, 1), math.hypot(3e-320, 4e-320), math.hypot(math.nan, 1, math.inf), math.hypot(0, math.nan, 0))
print(math.isclose(1, 1 + 9e-10), math.isclose(1, 1 + 2e-9), math.isclose(math.inf, math.inf), math.fmod(-7.3, 0.1), 7.3 % -0.1)
#> [232714176627630544, 7219428434016265740, 14226520737620288370, 166661666700000, 2754740009356989154770920739977138900000, 0, 1, 4611686018427387904, 4611686018427387904]
#> [0, 4, 5, 67108862, 67108863, 67108864, 67108864, 3037000499, 1]
#> [(0, 0), (5, 0), (6, 36), (6, 36), (1, 4611686011984936962), (1, 13835058055282163712), (1, 4)]
#> [1.158239730960917, 1.317602784417849, 1.5471501121054012, 1.8205242074805474, 2.1208446099161606, 2.438174291873126, 2.7666666666666666, 3.102778361419117, 3.4442794927952343, 3.78971337143612, 4.138095238095238] 18243.72494859534 0.0 2.0
#> 1.004987562112089e+308 5e-320 inf nan
#> True False True -0.09999999999999942 -5.828670879282072e-16
