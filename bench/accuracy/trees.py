"""Prints the test RMSE of boosted trees on each split, as JSON: trees.py TABLE SPLITS COUNT"""
import json
import sys

import numpy as np
from sklearn.ensemble import HistGradientBoostingRegressor
from threadpoolctl import threadpool_limits

table_file, split_file, count = sys.argv[1:]
table = np.loadtxt(table_file, delimiter=",", skiprows=1)
with open(split_file) as file:
    splits = json.load(file)["test"][: int(count)]

errors = []
# Tables this small lose more to OpenMP than they gain.
with threadpool_limits(1):
    for rows in splits:
        train, test = np.delete(table, rows, axis=0), table[rows]
        trees = HistGradientBoostingRegressor(max_iter=500, min_samples_leaf=5, early_stopping=False, random_state=1)
        trees.fit(train[:, :-1], train[:, -1])
        errors.append(float(np.sqrt(np.mean((trees.predict(test[:, :-1]) - test[:, -1]) ** 2))))
print(json.dumps(errors))
