# %% Products
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
c = np.arange(24).reshape(2, 3, 4)
print([a @ a.T, a @ [1, 2, 3, 4], [1, 2, 3] @ a, x @ x, c @ a.T, np.dot(2, x)])
print([np.dot(a, c.transpose(0, 2, 1)).shape, np.inner(a, a), np.outer(x, [1, 2])])
print([np.kron(np.eye(2), [[1, 2]]), np.cross([1, 2, 3], [4, 5, 7]), np.tensordot(c, a), np.vdot(a, a)])
#> [array([[ 14,  38,  62],
#>        [ 38, 126, 214],
#>        [ 62, 214, 366]]), array([ 20,  60, 100]), array([32, 38, 44, 50]), 21.3125, array([[[ 14,  38,  62],
#>         [ 38, 126, 214],
#>         [ 62, 214, 366]],
#>
#>        [[ 86, 302, 518],
#>         [110, 390, 670],
#>         [134, 478, 822]]]), array([ 7. , -2. ,  4. ,  4. ,  0.5])]
#> [(3, 2, 3), array([[ 14,  38,  62],
#>        [ 38, 126, 214],
#>        [ 62, 214, 366]]), array([[ 3.5 ,  7.  ],
#>        [-1.  , -2.  ],
#>        [ 2.  ,  4.  ],
#>        [ 2.  ,  4.  ],
#>        [ 0.25,  0.5 ]])]
#> [array([[1., 2., 0., 0.],
#>        [0., 0., 1., 2.]]), array([-1,  5, -3]), array([ 506, 1298]), 506]

# %% Products
a = np.arange(12).reshape(3, 4)
a @ a
#> ValueError on line 2

# %% Products
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
c = np.arange(24).reshape(2, 3, 4)
P = np.array([[0.7, 0.2, 0.1], [0.3, 0.4, 0.3], [0.1, 0.45, 0.45]])
print([np.einsum('ij,kj->ik', a, a), np.einsum('ii', P), np.einsum('ij,jk,ik->i', P, P, P)])
print([np.einsum('i,j', x, x), np.einsum('ji', a), np.einsum('bij,bij->b', c, c), np.einsum('ii->i', P)])
print([np.einsum('ij->', a)])
#> [array([[ 14,  38,  62],
#>        [ 38, 126, 214],
#>        [ 62, 214, 366]]), 1.55, array([0.4625, 0.3355, 0.3625])]
#> [array([[12.25  , -3.5   ,  7.    ,  7.    ,  0.875 ],
#>        [-3.5   ,  1.    , -2.    , -2.    , -0.25  ],
#>        [ 7.    , -2.    ,  4.    ,  4.    ,  0.5   ],
#>        [ 7.    , -2.    ,  4.    ,  4.    ,  0.5   ],
#>        [ 0.875 , -0.25  ,  0.5   ,  0.5   ,  0.0625]]), array([[ 0,  4,  8],
#>        [ 1,  5,  9],
#>        [ 2,  6, 10],
#>        [ 3,  7, 11]]), array([ 506, 3818]), array([0.7 , 0.4 , 0.45])]
#> [66]

# %% Decompositions
a = np.arange(12).reshape(3, 4)
P = np.array([[0.7, 0.2, 0.1], [0.3, 0.4, 0.3], [0.1, 0.45, 0.45]])
print([np.linalg.inv(P), np.linalg.solve(P, [1, 2, 3]), np.linalg.cholesky(P @ P.T)])
print([np.linalg.matrix_power(P, 20), np.linalg.matrix_power([[1, 1], [1, 0]], 30)])
print([np.linalg.matrix_rank(a), np.linalg.pinv(a).round(6), np.linalg.cond(P).round(9)])
#> [array([[  2.25,  -2.25,   1.  ],
#>        [ -5.25,  15.25,  -9.  ],
#>        [  4.75, -14.75,  11.  ]]), array([ 0.75, -1.75,  8.25]), array([[0.73484692, 0.        , 0.        ],
#>        [0.43546484, 0.38777619, 0.        ],
#>        [0.27896967, 0.57641115, 0.07018624]])]
#> [array([[0.41489443, 0.32978687, 0.2553187 ],
#>        [0.41489331, 0.32978737, 0.25531932],
#>        [0.41489269, 0.32978765, 0.25531966]]), array([[1346269,  832040],
#>        [ 832040,  514229]])]
#> [2, array([[-0.3375  , -0.1     ,  0.1375  ],
#>        [-0.133333, -0.033333,  0.066667],
#>        [ 0.070833,  0.033333, -0.004167],
#>        [ 0.275   ,  0.1     , -0.075   ]]), 26.808861404]

# %% Decompositions
P = np.array([[0.7, 0.2, 0.1], [0.3, 0.4, 0.3], [0.1, 0.45, 0.45]])
np.linalg.eig(P.T)
#> EigResult(eigenvalues=array([1.        +0.j, 0.51084953+0.j, 0.03915047+0.j]), eigenvectors=array([[-0.7052545 +0.j, -0.81489942+0.j,  0.28725299+0.j],
#>        [-0.56058691+0.j,  0.36324334+0.j, -0.80552852+0.j],
#>        [-0.43400277+0.j,  0.45165608+0.j,  0.51827553+0.j]]))

# %% Decompositions
P = np.array([[0.7, 0.2, 0.1], [0.3, 0.4, 0.3], [0.1, 0.45, 0.45]])
w, v = np.linalg.eig(P.T)
p = v[:, np.isclose(w, 1)].flatten()
print(p / p.sum(), np.real(p), np.argmax(w), abs(w), np.sort(w), np.round(w[0], 3), w[0].real.round(3), np.argsort(abs(w - 1)), np.real_if_close(w), np.round(v @ np.diag(w ** 2), 3))
#> [0.41489362-0.j 0.32978723-0.j 0.25531915-0.j] [-0.7052545  -0.56058691 -0.43400277] 0 [1.         0.51084953 0.03915047] [0.03915047+0.j 0.51084953+0.j 1.        +0.j] (1+0j) 1.0 [0 1 2] [1.         0.51084953 0.03915047] [[-0.705+0.j -0.213+0.j  0.   +0.j]
#>  [-0.561+0.j  0.095+0.j -0.001+0.j]
#>  [-0.434+0.j  0.118+0.j  0.001+0.j]]

# %% Decompositions
print([np.linalg.eig([[0, 1, 0], [0, 0, 1], [1, 0, 0]]).eigenvalues, np.linalg.eig([[2, 1], [1, 2]])])
print([np.linalg.eig([[1, 2], [3, 4]]), np.linalg.eig([[1, -1], [1, 1]])])
#> [array([-0.5+0.8660254j, -0.5-0.8660254j,  1. +0.j       ]), EigResult(eigenvalues=array([3.+0.j, 1.+0.j]), eigenvectors=array([[ 0.70710678+0.j, -0.70710678+0.j],
#>        [ 0.70710678+0.j,  0.70710678+0.j]]))]
#> [EigResult(eigenvalues=array([-0.37228132+0.j,  5.37228132+0.j]), eigenvectors=array([[-0.82456484+0.j, -0.41597356+0.j],
#>        [ 0.56576746+0.j, -0.90937671+0.j]])), EigResult(eigenvalues=array([1.+1.j, 1.-1.j]), eigenvectors=array([[0.70710678+0.j        , 0.70710678-0.j        ],
#>        [0.        -0.70710678j, 0.        +0.70710678j]]))]

# %% Decompositions
P = np.array([[0.7, 0.2, 0.1], [0.3, 0.4, 0.3], [0.1, 0.45, 0.45]])
w, v = np.linalg.eig(P)
(v @ np.diag(w ** 2) @ np.linalg.inv(v)).real
#> array([[0.56  , 0.265 , 0.175 ],
#>        [0.36  , 0.355 , 0.285 ],
#>        [0.25  , 0.4025, 0.3475]])

# %% Decompositions
P = np.array([[0.7, 0.2, 0.1], [0.3, 0.4, 0.3], [0.1, 0.45, 0.45]])
print([np.linalg.eigh([[2, 1], [1, 2]]), np.linalg.eigh(P @ P.T), np.linalg.eigh([[1, 0.8], [0.8, 3]])])
print([np.linalg.eigvalsh(P)])
#> [EighResult(eigenvalues=array([1., 3.]), eigenvectors=array([[-0.70710678,  0.70710678],
#>        [ 0.70710678,  0.70710678]])), EighResult(eigenvalues=array([0.00141081, 0.27961854, 1.01397065]), eigenvectors=array([[ 0.27310961, -0.73660048, -0.61873328],
#>        [-0.80097651,  0.18209226, -0.57033239],
#>        [ 0.53277366,  0.65135408, -0.54026854]])), EighResult(eigenvalues=array([0.71937515, 3.28062485]), eigenvectors=array([[-0.94362832,  0.33100694],
#>        [ 0.33100694,  0.94362832]]))]
#> [array([-0.05865663,  0.52133421,  1.08732242])]

# %% Decompositions
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
print([np.linalg.lstsq(np.c_[np.ones(5), x], x ** 2, rcond=None)])
#> [(array([1.04034324, 2.38678279]), array([22.72174372]), 2, array([4.87271595, 1.60285347]))]

# %% Decompositions
a = np.arange(12).reshape(3, 4)
x = np.array([3.5, -1, 2, 2, 0.25])
c = np.arange(24).reshape(2, 3, 4)
print([np.linalg.norm(x), np.linalg.norm(a, axis=1)])
print([[np.linalg.norm(x, o) for o in (0, 1, 3, np.inf, -np.inf)]])
print([[np.linalg.norm(a, o).round(9) for o in ('fro', 'nuc', 1, 2, np.inf, -1)], np.linalg.norm(c)])
print([np.linalg.norm(a, axis=0, keepdims=True), np.linalg.norm(3)])
#> [4.616546328154847, array([ 3.74165739, 11.22497216, 19.13112647])]
#> [[5.0, 8.75, 3.9124873684125046, 3.5, 0.25]]
#> [[22.494443758, 24.364638499, 21.0, 22.409298163, 38.0, 12.0], 65.75712889109438]
#> [array([[ 8.94427191, 10.34408043, 11.83215957, 13.37908816]]), 3.0]

# %% Bad matrices
np.linalg.inv([[1, 2], [2, 4]])
#> LinAlgError on line 1

# %% Bad matrices
np.linalg.cholesky([[1, 2], [2, 1]])
#> LinAlgError on line 1

# %% Bad matrices
a = np.arange(12).reshape(3, 4)
np.linalg.inv(a)
#> LinAlgError on line 2

# %% Bad matrices
try:
    np.linalg.solve(np.zeros((2, 2)), [1, 2])
except np.linalg.LinAlgError:
    print('s')
#> s

# %% Eigenvectors are complex
P = np.array([[0.7, 0.2, 0.1], [0.3, 0.4, 0.3], [0.1, 0.45, 0.45]])
w, v = np.linalg.eig(P.T)
p = np.real(v[:, 0])
p /= p.sum()
print([p, v[:, 0], np.imag(w), w.real[0].round(3)])
#> [array([0.41489362, 0.32978723, 0.25531915]), array([0.41489362+0.j, 0.32978723+0.j, 0.25531915+0.j]), array([0., 0., 0.]), 1.0]

# %% Eigenvectors are complex
[np.linalg.eig(m) for m in ([[2, 1], [1, 2]], [[1, -0.8], [-0.8, 1]], [[0.9, 0.1], [0.1, 0.9]], [[0, 1], [1, 0]], [[0, 4], [1, 0]], [[1, -1], [1, 1]], [[0.5, 0.5], [0.5, 0.5]])]
#> [EigResult(eigenvalues=array([3.+0.j, 1.+0.j]), eigenvectors=array([[ 0.70710678+0.j, -0.70710678+0.j],
#>        [ 0.70710678+0.j,  0.70710678+0.j]])), EigResult(eigenvalues=array([1.8+0.j, 0.2+0.j]), eigenvectors=array([[ 0.70710678+0.j,  0.70710678+0.j],
#>        [-0.70710678+0.j,  0.70710678+0.j]])), EigResult(eigenvalues=array([1. +0.j, 0.8+0.j]), eigenvectors=array([[ 0.70710678+0.j, -0.70710678+0.j],
#>        [ 0.70710678+0.j,  0.70710678+0.j]])), EigResult(eigenvalues=array([ 1.+0.j, -1.+0.j]), eigenvectors=array([[ 0.70710678+0.j, -0.70710678+0.j],
#>        [ 0.70710678+0.j,  0.70710678+0.j]])), EigResult(eigenvalues=array([ 2.+0.j, -2.+0.j]), eigenvectors=array([[ 0.89442719+0.j, -0.89442719+0.j],
#>        [ 0.4472136 +0.j,  0.4472136 +0.j]])), EigResult(eigenvalues=array([1.+1.j, 1.-1.j]), eigenvectors=array([[0.70710678+0.j        , 0.70710678-0.j        ],
#>        [0.        -0.70710678j, 0.        +0.70710678j]])), EigResult(eigenvalues=array([1.00000000e+00+0.j, 1.11022302e-16+0.j]), eigenvectors=array([[ 0.70710678+0.j, -0.70710678+0.j],
#>        [ 0.70710678+0.j,  0.70710678+0.j]]))]

# %% Eigenvectors are complex
w, v = np.linalg.eig([[0, 0.9, 0.1], [0.1, 0, 0.9], [0.7, 0.3, 0]])
print([(v @ np.diag(w ** 5) @ np.linalg.inv(v)).real, np.exp(w), np.log(w), w ** 0.5, np.angle(w)])
print([np.sqrt(w), v])
#> [array([[0.3363 , 0.18351, 0.48019],
#>        [0.37759, 0.4503 , 0.17211],
#>        [0.14653, 0.41457, 0.4389 ]]), array([2.71828183+0.j        , 0.51204617+0.32509715j,
#>        0.51204617-0.32509715j]), array([ 0.        +0.j        , -0.28105946+2.29463558j,
#>        -0.28105946-2.29463558j]), array([1.        +0.j        , 0.35705983+0.79214375j,
#>        0.35705983-0.79214375j]), array([ 0.        ,  2.29463558, -2.29463558])]
#> [array([1.        +0.j        , 0.35705983+0.79214375j,
#>        0.35705983-0.79214375j]), array([[-0.57735027+0.j        ,  0.64893273+0.j        ,
#>          0.64893273-0.j        ],
#>        [-0.57735027+0.j        , -0.34144945+0.46012882j,
#>         -0.34144945-0.46012882j],
#>        [-0.57735027+0.j        , -0.17161857-0.47024155j,
#>         -0.17161857+0.47024155j]])]
