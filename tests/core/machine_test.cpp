#include "core/base/text.h"
#include "core/catalog/catalog.h"
#include "core/machine/facts.h"
#include "core/machine/probe.h"
#include "tests/support/plans.h"
#include "tests/support/sandbox.h"

namespace kiln::test {

/// Runs the real probes. Folders and scripts stand in for hardware that the test machine lacks.
class Probe : public Sandbox {
protected:
    Machine probe() const
    {
        const QString prefix =
            shellWords({"env", "TORCHKILN_PROBE_ROOT=" + path("root"), "PATH=" + path("bin") + ":/usr/bin:/bin"});
        const auto machine = probeMachine(**openTarget({TargetKind::Prefix, prefix}), Catalog::builtIn());
        EXPECT_TRUE(succeeded(machine));
        return machine.value_or(Machine());
    }
};

TEST_F(Probe, AgreesWithThisMachinesOwnTools)
{
    const auto machine = probeMachine(**openTarget({}), Catalog::builtIn());
    ASSERT_TRUE(succeeded(machine));
    EXPECT_EQ(machine->text("arch"), shell("uname -m").out.trimmed());
    EXPECT_EQ(machine->text("gcc"), shell("g++ -dumpfullversion").out.trimmed());
    EXPECT_EQ("Python " + machine->text("python"), shell("python3 --version").out.trimmed());
    EXPECT_EQ("git version " + machine->text("git"), shell("git --version").out.trimmed());
    EXPECT_EQ(machine->facts["cmake"].source, "/usr/bin/cmake");
    for (const FactSpec& spec : factSpecs())
        EXPECT_TRUE(machine->facts.contains(spec.id) || spec.id == u"gpu" || spec.id == u"driver" ||
                    !isOfInterest(*machine, spec.id))
            << spec.id.toStdString();
}

TEST_F(Probe, ToolsThatHangOrBabbleAreUnknown)
{
    writeProgram("bin/cmake", "trap '' TERM; sleep 600");
    writeProgram("bin/nvidia-smi", "sleep 600 & wait");
    writeProgram("bin/ninja", "cat /dev/urandom");
    writeProgram("bin/ccache", "yes nonsense");
    writeProgram("bin/python3", "echo '{\"path\": 7}'; kill -SEGV $$");
    const Machine machine = probe();
    for (const QString& id : QStringList{"cmake", "gpu", "driver", "ninja", "ccache"})
        EXPECT_FALSE(machine.facts.contains(id)) << id.toStdString();
    EXPECT_TRUE(machine.version("git"));
    EXPECT_THAT(machine.facts["python"].source, Has("/usr/bin/python3"));
}

TEST_F(Probe, AContainersLimitsCountAndZramDoesNot)
{
    write("root/proc/meminfo", "MemTotal:       67108864 kB\n");
    write("root/proc/swaps",
          "Filename Type Size Used Priority\n/dev/zram0 partition 999999 0 5\n/swapfile file 2097152 0 -2\n");
    write("root/proc/self/cgroup", "0::/pod/box\n");
    write("root/sys/fs/cgroup/pod/memory.max", "4294967296\n");
    write("root/sys/fs/cgroup/pod/box/memory.max", "max\n");
    write("root/sys/fs/cgroup/pod/box/cpu.max", "50000 100000\n");
    write("root/.dockerenv", "");
    const Machine machine = probe();
    EXPECT_EQ(machine.text("memory"), "4G");
    EXPECT_EQ(machine.facts["memory"].source, "/sys/fs/cgroup/pod/memory.max");
    EXPECT_EQ(machine.text("swap"), "2G");
    EXPECT_EQ(machine.text("cores"), "1");
    EXPECT_TRUE(machine.isOn("container"));
}

TEST_F(Probe, AnUnlimitedFirstVersionCgroupIsNoLimit)
{
    write("root/proc/meminfo", "MemTotal: 16777216 kB\n");
    write("root/proc/self/cgroup", "4:memory:/\n");
    write("root/sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n");
    EXPECT_EQ(probe().text("memory"), "16G");
}

TEST_F(Probe, AJetsonIsKnownFromItsFiles)
{
    write("root/etc/nv_tegra_release", "# R35 (release), REVISION: 4.1, GCID: 1, BOARD: t186ref, EABI: aarch64\n");
    write("root/proc/device-tree/model", QByteArray("NVIDIA Jetson Orin Nano\0", 24));
    write("root/proc/device-tree/compatible", QByteArray("nvidia,p3767\0nvidia,tegra234\0", 29));
    const Machine machine = probe();
    EXPECT_EQ(machine.text("l4t"), "35.4.1");
    EXPECT_EQ(machine.text("gpu"), "NVIDIA Jetson Orin Nano");
    EXPECT_EQ(machine.capabilities(), QList{Version(u"8.7")});
}

TEST_F(Probe, AJetsonShowsItsJetpackPowerModeAndHottestZone)
{
    write("root/etc/nv_tegra_release", "# R36 (release), REVISION: 4.3, GCID: 1, BOARD: generic\n");
    write("root/etc/nvpmodel.conf",
          "# < POWER_MODEL ID=id_num NAME=mode_name >\n< POWER_MODEL ID=0 NAME=15W >\nCPU_ONLINE CORE_0 1\n"
          "< POWER_MODEL ID=2 NAME=MAXN_SUPER >\nCPU_ONLINE CORE_0 1\n< POWER_MODEL ID=3 NAME=7W >\n< PM_CONFIG "
          "DEFAULT=0 >\n");
    write("root/var/lib/nvpmodel/status", "pmode:0000 fmode:quiet");
    int zone = 0;
    for (const QByteArray& reading :
         QByteArrayList{"cpu-thermal 48500", "tj-thermal 81250", "PMIC-Die 100000", "cv0-thermal -256000"}) {
        const QString folder = "root/sys/class/thermal/thermal_zone" + QString::number(zone++);
        write(folder + "/type", reading.split(' ').first());
        write(folder + "/temp", reading.split(' ').last());
    }
    const Machine machine = probe();
    EXPECT_EQ(machine.text("jetpack"), "6.2");
    EXPECT_EQ(machine.text("power-mode"), "15W");
    const Plan plan = makePlan(machine, Catalog::builtIn(), described({}).recipe);
    EXPECT_EQ(checkOf(plan, "jetson-power-mode").fixes.first().commands, QStringList{"sudo nvpmodel -m 2"});
    EXPECT_THAT(checkOf(plan, "jetson-fan").message, Has("81 °C"));
    EXPECT_EQ(checkOf(plan, "jetson-fan").severity, Severity::Warning);
}

TEST_F(Probe, AnOldDriverUnderWslStillNamesItsGpu)
{
    write("root/proc/sys/kernel/osrelease", "5.15.153.1-microsoft-standard-WSL2\n");
    writeProgram("root/usr/lib/wsl/lib/nvidia-smi", R"(case $1 in
        *compute_cap*) echo 'Field "compute_cap" is not a valid field to query.'; exit 2 ;;
        *) echo 'Tesla K40c, 470.82.01, 11441' ;; esac)");
    const Machine machine = probe();
    EXPECT_TRUE(machine.isOn("wsl"));
    EXPECT_EQ(machine.text("driver"), "470.82.01");
    EXPECT_EQ(machine.capabilities(), QList{Version(u"3.5")});
}

TEST_F(Probe, ABrokenDriverIsQuotedAndItsGpuIsStillFound)
{
    writeProgram("bin/nvidia-smi", "echo 'Failed to initialize NVML: Driver/library version mismatch'; exit 18");
    write("root/proc/driver/nvidia/gpus/0000:01:00.0/information", "Model: \t\t NVIDIA GeForce RTX 3090\nIRQ: 1\n");
    const Plan plan = makePlan(probe(), Catalog::builtIn(), described({}).recipe);
    EXPECT_EQ(plan.value("TORCH_CUDA_ARCH_LIST"), "8.6");
    EXPECT_THAT(checkOf(plan, "driver-broken").message, Has("version mismatch"));
}

TEST_F(Probe, AGpuWithNoDriverIsFoundOnTheBus)
{
    write("root/sys/bus/pci/devices/0000:01:00.0/vendor", "0x10de\n");
    write("root/sys/bus/pci/devices/0000:01:00.0/class", "0x030200\n");
    write("root/sys/bus/pci/devices/0000:01:00.1/vendor", "0x10de\n");
    write("root/sys/bus/pci/devices/0000:01:00.1/class", "0x040300\n");
    writeProgram("bin/lspci", "echo '01:00.0 3D controller: NVIDIA Corporation TU104GL [Tesla T4] (rev a1)'");
    const Machine machine = probe();
    EXPECT_EQ(machine.gpus.size(), 1);
    EXPECT_EQ(machine.capabilities(), QList{Version(u"7.5")});
    EXPECT_TRUE(machine.isAbsent("driver"));
}

TEST_F(Probe, AnAmdGpuIsNotLeftOutSilently)
{
    write("root/sys/class/kfd/kfd/topology/nodes/0/properties", "gfx_target_version 0\n");
    write("root/sys/class/kfd/kfd/topology/nodes/1/properties", "gfx_target_version 90010\n");
    writeProgram("root/opt/rocm/bin/hipcc", "");
    const Plan plan = makePlan(probe(), Catalog::builtIn(), described({}).recipe);
    const Check unused = checkOf(plan, "amd-gpu-unused");
    EXPECT_EQ(unused.severity, Severity::Warning);
    EXPECT_EQ(fixed(plan, unused.fixes.first()).value("PYTORCH_ROCM_ARCH"), "gfx90a");
}

TEST_F(Probe, ACondaToolkitAndItsCudnnSayWhereTheyBelong)
{
    const QString environment = "home/miniforge3/envs/cuda";
    writeProgram(environment + "/bin/nvcc", "echo 'Cuda compilation tools, release 12.6, V1'");
    write(environment + "/conda-meta/history", "");
    write(environment + "/targets/x86_64-linux/include/cuda_runtime.h", "");
    write(environment + "/include/cudnn_version.h",
          "#define CUDNN_MAJOR 9\n#define CUDNN_MINOR 19\n#define CUDNN_PATCHLEVEL 0\n");
    ASSERT_TRUE(exited(shell(R"(mkdir "$1/lib"; echo 'int cudnnGetCudartVersion() { return 13010; }' |
        gcc -shared -x c - -o "$1/lib/libcudnn.so")",
                             {environment}),
                       0));
    const Machine machine = probe();
    EXPECT_EQ(machine.toolkits.value(0).targetFolder, path(environment + "/targets/x86_64-linux"));
    EXPECT_FALSE(machine.toolkits.value(0).hasCufile);
    EXPECT_EQ(machine.cudnns.value(0).cuda.text(), "13.1");
    EXPECT_EQ(machine.cudnns.value(0).environment, path(environment));
}

TEST_F(Probe, ToolkitsOffThePathAreFoundWithTheirLibraries)
{
    for (const QByteArray& version : QByteArrayList{"11.8", "12.4"}) {
        writeProgram("root/usr/local/cuda-" + QString::fromLatin1(version) + "/bin/nvcc",
                     "[[ $1 == --version ]] && echo 'Cuda compilation tools, release " + version +
                         ", V1' || echo compute_86 compute_50");
    }
    write("root/usr/local/cuda-11.8/include/cudnn_version.h",
          "#define CUDNN_MAJOR 8\n#define CUDNN_MINOR 9\n#define CUDNN_PATCHLEVEL 7\n");
    write("root/usr/local/cuda-11.8/lib64/libcudnn.so", "");
    write("root/usr/include/nccl.h", "#define NCCL_MAJOR 2\n#define NCCL_MINOR 21\n#define NCCL_PATCH 5\n");
    write("root/usr/lib/x86_64-linux-gnu/libnccl_static.a", "");
    const Machine machine = probe();
    ASSERT_EQ(machine.toolkits.size(), 2);
    EXPECT_EQ(machine.toolkits[1].version.text(), "12.4");
    EXPECT_EQ(machine.toolkits[0].architectures, (QList{Version(u"5.0"), Version(u"8.6")}));
    EXPECT_EQ(machine.text("cudnn"), "8.9.7");
    EXPECT_EQ(machine.cudnns.value(0).libraryFolder, path("root/usr/local/cuda-11.8/lib64"));
    EXPECT_EQ(machine.text("nccl"), "2.21.5");
    EXPECT_TRUE(machine.nccls.value(0).hasStatic && !machine.nccls.value(0).hasShared);
}

TEST_F(Probe, CondaEnvironmentsAreFoundWithoutBeingActive)
{
    ASSERT_TRUE(exited(shell("python3 -m venv --without-pip 'home/miniforge3/envs/my env'"), 0));
    const QList<Fact> pythons = installationsOf(probe(), "python");
    EXPECT_EQ(pythons.last().source, path("home/miniforge3/envs/my env/bin/python"));
}

TEST(Facts, ACorrectionReplacesWhatWasFound)
{
    Machine found;
    found.toolkits = {{"/cuda-12.4", Version(u"12.4")}, {"/cuda-11.8", Version(u"11.8")}};
    found.cudnns = {{"/usr/include", Version(u"9.1")}};
    const Machine machine =
        corrected(found, {{"cuda", "11.8"}, {"cudnn", "none"}, {"gpu", "K40c, 8.6"}}, Catalog::builtIn());
    ASSERT_EQ(machine.toolkits.size(), 1);
    EXPECT_EQ(machine.toolkits[0].path, "/cuda-11.8");
    EXPECT_TRUE(machine.cudnns.isEmpty() && machine.isAbsent("cudnn"));
    EXPECT_EQ(machine.capabilities(), (QList{Version(u"3.5"), Version(u"8.6")}));
}

TEST(Facts, AWrongCorrectionIsRefusedWithAnExample)
{
    EXPECT_THAT(normaliseAssumption("memory", "8", Catalog::builtIn()).error().nextStep, Has("8G"));
    EXPECT_EQ(errorId(normaliseAssumption("cores", "-1", Catalog::builtIn())), "bad-fact");
    EXPECT_EQ(errorId(normaliseAssumption("gpu", "Voodoo 2", Catalog::builtIn())), "bad-fact");
    EXPECT_EQ(errorId(normaliseAssumption("colour", "red", Catalog::builtIn())), "unknown-fact");
}

TEST(Facts, OneSlowAnswerDoesNotLoseAKnownGpu)
{
    const Machine earlier = corrected({}, {{"gpu", "8.6"}, {"cuda", "12.4"}}, Catalog::builtIn());
    Machine now = corrected({}, {{"cuda", "none"}}, Catalog::builtIn());
    now.keepKnownFacts(earlier);
    EXPECT_EQ(now.gpus.size(), 1);
    EXPECT_TRUE(now.isAbsent("cuda") && now.toolkits.isEmpty());
}

} // namespace kiln::test
