"""Real etcd and kube-apiservers on loopback, with the product running against them."""
