kubectl apply -f bundle/gatekeeper/syncset.yaml
for group in grants wiring needs; do
  kubectl apply -f bundle/gatekeeper/template-$group.yaml
  kubectl wait --timeout=2m --for=create crd/rbaclint$group.constraints.gatekeeper.sh
  kubectl wait --timeout=2m --for=condition=established crd/rbaclint$group.constraints.gatekeeper.sh
  kubectl apply -f bundle/gatekeeper/constraint-$group.yaml
done
