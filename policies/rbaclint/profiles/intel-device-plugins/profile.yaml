version: 1
profiles:
  intel-device-plugins-operator:
    title: Intel device plugins operator
    source: "intel/intel-device-plugins-for-kubernetes: cmd/operator, pkg/controllers/reconciler.go"
    method: read
    releases: [0.30.0, 0.36.0]
    images: [intel-deviceplugin-operator]
    settings:
      elect: {flags: [leader-elect], switch: true}
      devices: {flags: [devices], repeats: true, fallback: [dlb, dsa, fpga, gpu, iaa, npu, qat, sgx]}
    election:
      - {name: d1c7b6d5.intel.com, when: {elect: true}}
    watches:
      - resources: [daemonsets.apps, pods]
      - {resources: [dlbdeviceplugins.deviceplugin.intel.com], when: {devices: dlb}}
      - {resources: [dsadeviceplugins.deviceplugin.intel.com], when: {devices: dsa}}
      - {resources: [fpgadeviceplugins.deviceplugin.intel.com], when: {devices: fpga}}
      - {resources: [gpudeviceplugins.deviceplugin.intel.com], when: {devices: gpu}}
      - {resources: [iaadeviceplugins.deviceplugin.intel.com], when: {devices: iaa}}
      - {resources: [npudeviceplugins.deviceplugin.intel.com], when: {devices: npu}, since: 0.34.0}
      - {resources: [qatdeviceplugins.deviceplugin.intel.com], when: {devices: qat}}
      - {resources: [sgxdeviceplugins.deviceplugin.intel.com], when: {devices: sgx}}
      - {resources: [acceleratorfunctions.fpga.intel.com, fpgaregions.fpga.intel.com], when: {devices: fpga}}

  intel-device-plugins:
    title: Intel device plugin
    source: "intel/intel-device-plugins-for-kubernetes: cmd, pkg/deviceplugin, pkg/idxd"
    method: read
    releases: [0.30.0, 0.36.0]
    images: [intel-dlb-plugin, intel-dsa-plugin, intel-iaa-plugin, intel-npu-plugin, intel-qat-plugin, intel-sgx-plugin]
    no_requests: true

  # Earlier releases have a resource manager that lists pods.
  intel-gpu-plugin:
    title: Intel GPU device plugin
    source: "intel/intel-device-plugins-for-kubernetes: cmd/gpu_plugin, cmd/internal, pkg/deviceplugin"
    method: read
    releases: [0.34.0, 0.36.0]
    images: [intel-gpu-plugin]
    since: 0.34.0
    no_requests: true
