"""The part of NumPy that is written in the cell language. It loads when a cell names something that Go does not declare."""

from ._extras import (
    array_equiv, asarray_chkfinite, astype, atleast_3d, bartlett, base_repr, blackman, cumulative_prod, dsplit, hamming, hanning, i0,
    index_exp, iscomplexobj, isrealobj, kaiser, mask_indices, matrix_transpose, matvec, place, promote_types, putmask, rollaxis, s_,
    sort_complex, unique_all, unique_inverse, unstack, unwrap, vecdot, vecmat,
)
from ._poly1d import poly, poly1d, polyadd, polyder, polydiv, polyint, polymul, polysub
from ._text import genfromtxt, load, loadtxt, save, savetxt

__section__ = "NumPy: files, and further functions"
__all__ = [
    "array_equiv", "asarray_chkfinite", "astype", "atleast_3d", "bartlett", "base_repr", "blackman", "cumulative_prod", "dsplit",
    "genfromtxt", "hamming", "hanning", "i0", "index_exp", "iscomplexobj", "isrealobj", "kaiser", "load", "loadtxt", "mask_indices",
    "matrix_transpose", "matvec", "place", "poly", "poly1d", "polyadd", "polyder", "polydiv", "polyint", "polymul", "polysub",
    "promote_types", "putmask", "rollaxis", "s_", "save", "savetxt", "sort_complex", "unique_all", "unique_inverse", "unstack", "unwrap",
    "vecdot", "vecmat",
]
