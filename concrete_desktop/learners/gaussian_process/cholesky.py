"""Cholesky factors and inverses that let other threads run meanwhile.

SciPy's usual wrappers hold Python's lock for the whole of a factorisation. That stalls the window
and leaves every other fit waiting. The same routines, called through ctypes, release it.
"""

import ctypes
from collections.abc import Callable
from functools import cache
from typing import TypeVar

import numpy as np
from scipy.linalg import cython_lapack

from concrete_desktop.arrays import Floats, Singles

Matrix = TypeVar("Matrix", Floats, Singles)

_PREFIXES = {"float32": "s", "float64": "d"}


def factorise(matrix: Matrix) -> Matrix:
    """The factor of a symmetric matrix, in the upper triangle. `matrix` is overwritten."""
    return _in_place("potrf", matrix)


def inverse(matrix: Matrix) -> Matrix:
    """Of a symmetric positive definite matrix, which is overwritten."""
    half = np.triu(_in_place("potri", factorise(matrix)))
    whole: Matrix = half + half.T
    whole.flat[:: len(whole) + 1] /= 2
    return whole


def _in_place(operation: str, matrix: Matrix) -> Matrix:
    matrix = np.ascontiguousarray(matrix)
    size = ctypes.byref(ctypes.c_int(len(matrix)))
    failed = ctypes.c_int()
    routine = _routine(_PREFIXES[matrix.dtype.name] + operation)
    # LAPACK counts by columns, so its lower triangle is NumPy's upper one.
    routine(b"L", size, matrix.ctypes.data, size, ctypes.byref(failed))
    if failed.value:
        raise np.linalg.LinAlgError
    return matrix


@cache
def _routine(name: str) -> Callable[..., None]:
    """Its arguments are all pointers: to the triangle, size, matrix, stride and status."""
    capsule = cython_lapack.__pyx_capi__[name]
    name_of = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)
    pointer_of = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    signature = name_of(("PyCapsule_GetName", ctypes.pythonapi))(capsule)
    address = pointer_of(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, signature)
    return ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * 5)(address)
