#include "core/source/audit.h"
#include "core/source/libgit.h"
#include "core/source/trackedfiles.h"

#include <QDateTime>
#include <QDir>
#include <QSet>
#include <QtConcurrentMap>
#include <QtConcurrentRun>

namespace kiln {
namespace {

using Repository = Owned<git_repository, git_repository_free>;

Repository openRepository(const QByteArray& folder)
{
    return obtain<git_repository_free>(git_repository_open_ext, folder.constData(),
                                       unsigned(GIT_REPOSITORY_OPEN_NO_SEARCH), nullptr);
}

QFileInfoList contentsOfFolder(const QByteArray& folder)
{
    return QDir(QFile::decodeName(folder))
        .entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
}

class RepositoryAudit {
public:
    RepositoryAudit(git_repository& repository, const QByteArray& root, QByteArray prefix, std::stop_token stop)
        : m_repository(repository), m_root(root), m_prefix(std::move(prefix)), m_stop(std::move(stop)),
          m_index(obtain<git_index_free>(git_repository_index, &repository))
    {
    }

    std::optional<QByteArray> run()
    {
        if (!m_index || git_index_has_conflicts(m_index.get()) != 0)
            return std::nullopt;
        // The files are searched for scripts while libgit2 compares them.
        std::vector<const git_index_entry*> files;
        std::vector<const git_index_entry*> submodules;
        for (size_t number = 0; number < git_index_entrycount(m_index.get()); ++number) {
            const git_index_entry* entry = git_index_get_byindex(m_index.get(), number);
            if (entry->mode == GIT_FILEMODE_COMMIT)
                submodules.push_back(entry);
            else if (!isLeftOut(*entry))
                files.push_back(entry);
        }
        auto searching = QtConcurrent::mapped(files.cbegin(), files.cend(), [this](const git_index_entry* file) {
            return m_stop.stop_requested() ? QByteArray() : auditScript(m_root, *file, m_prefix);
        });
        const auto changes = statusRecords();
        searching.waitForFinished();
        if (!changes)
            return std::nullopt;
        QByteArray records = *changes + searching.results().join();
        for (const git_index_entry* submodule : submodules) {
            const auto inner = auditSubmodule(*submodule);
            if (!inner)
                return std::nullopt;
            records += *inner;
        }
        return m_stop.stop_requested() ? std::nullopt : std::optional(records);
    }

private:
    /// By a sparse checkout.
    static bool isLeftOut(const git_index_entry& entry)
    {
        return (entry.flags_extended & GIT_INDEX_ENTRY_SKIP_WORKTREE) != 0;
    }

    std::optional<QByteArray> statusRecords() const
    {
        git_status_options options;
        git_status_options_init(&options, GIT_STATUS_OPTIONS_VERSION);
        options.flags =
            GIT_STATUS_OPT_INCLUDE_UNTRACKED | GIT_STATUS_OPT_EXCLUDE_SUBMODULES | GIT_STATUS_OPT_NO_REFRESH;
        const auto status = obtain<git_status_list_free>(git_status_list_new, &m_repository, &options);
        if (!status)
            return std::nullopt;
        QByteArray records;
        for (size_t number = 0; number < git_status_list_entrycount(status.get()); ++number) {
            const git_status_entry& entry = *git_status_byindex(status.get(), number);
            if (entry.head_to_index)
                records += describeStaged(*entry.head_to_index);
            if (entry.index_to_workdir)
                records += describeUnstaged(*entry.index_to_workdir);
        }
        return records;
    }

    QByteArray describeStaged(const git_diff_delta& delta) const
    {
        const bool isSubmodule =
            delta.new_file.mode == GIT_FILEMODE_COMMIT || delta.old_file.mode == GIT_FILEMODE_COMMIT;
        if (isSubmodule || git_oid_equal(&delta.old_file.id, &delta.new_file.id) != 0)
            return {};
        return auditRecord("edited", m_prefix + delta.new_file.path);
    }

    QByteArray describeUnstaged(const git_diff_delta& delta) const
    {
        const QByteArray path = delta.new_file.path;
        if (delta.status == GIT_DELTA_UNTRACKED)
            return describeUntracked(path.endsWith('/') ? path.chopped(1) : path);
        const git_index_entry* tracked = git_index_get_bypath(m_index.get(), path.constData(), 0);
        if (!tracked || tracked->mode == GIT_FILEMODE_COMMIT || isLeftOut(*tracked) ||
            !hasOtherContent(m_root, *tracked))
            return {};
        return auditRecord("edited", m_prefix + path);
    }

    QByteArray describeUntracked(const QByteArray& path) const
    {
        const QFileInfo file(QFile::decodeName(m_root + '/' + path));
        const auto isRepository = [](const QFileInfo& folder) {
            return !folder.isSymLink() && QFileInfo::exists(folder.filePath() + "/.git");
        };
        if (isRepository(file) ||
            (!file.isSymLink() && std::ranges::any_of(contentsOfFolder(m_root + '/' + path), isRepository)))
            return auditRecord("repository", m_prefix + path,
                               QFileInfo(file.filePath() + "/.git").isDir() ? "own" : "");
        return auditRecord("untracked", m_prefix + path);
    }

    /// The paths in .gitmodules that git does not skip.
    QSet<QByteArray> declaredSubmodules() const
    {
        QSet<QByteArray> paths;
        const auto file = obtain<git_config_free>(git_config_open_ondisk, (m_root + "/.gitmodules").constData());
        const auto entries = file ? obtain<git_config_iterator_free>(git_config_iterator_glob_new, file.get(),
                                                                     R"(^submodule\..*\.path$)")
                                  : nullptr;
        for (git_config_entry* entry = nullptr; entries && git_config_next(&entry, entries.get()) == 0;) {
            const auto update = obtain<git_config_entry_free>(
                git_config_get_entry, file.get(), (QByteArray(entry->name).chopped(4) + "update").constData());
            if (!update || QByteArray(update->value) != "none")
                paths << entry->value;
        }
        return paths;
    }

    std::optional<QByteArray> auditSubmodule(const git_index_entry& entry)
    {
        const QByteArray folder = m_root + '/' + entry.path;
        const QByteArray path = m_prefix + entry.path;
        if (!m_declared)
            m_declared = declaredSubmodules();
        if (!m_declared->contains(entry.path) || isLeftOut(entry))
            return QByteArray();
        if (std::ranges::all_of(contentsOfFolder(folder),
                                [](const QFileInfo& item) { return item.fileName() == u".git"; }))
            return auditRecord("submodule-empty", path);
        const Repository inner = openRepository(folder);
        const auto records = inner ? RepositoryAudit(*inner, folder, path + '/', m_stop).run() : std::nullopt;
        git_oid head;
        const bool isPinned =
            inner && git_reference_name_to_id(&head, inner.get(), "HEAD") == 0 && git_oid_equal(&head, &entry.id) != 0;
        return records && !isPinned ? *records + auditRecord("submodule-stale", path) : records;
    }

    git_repository& m_repository;
    QByteArray m_root;
    QByteArray m_prefix;
    std::stop_token m_stop;
    Owned<git_index, git_index_free> m_index;
    std::optional<QSet<QByteArray>> m_declared;
};

QByteArray describeHead(git_repository& repository)
{
    QByteArray records;
    git_oid head;
    const auto tags = obtain<git_reference_iterator_free>(git_reference_iterator_glob_new, &repository, "refs/tags/*");
    const bool hasHead = git_reference_name_to_id(&head, &repository, "HEAD") == 0;
    while (const auto tag = tags && hasHead ? obtain<git_reference_free>(git_reference_next, tags.get()) : nullptr) {
        const auto commit = obtain<git_object_free>(git_reference_peel, tag.get(), GIT_OBJECT_COMMIT);
        if (commit && git_oid_equal(git_object_id(commit.get()), &head) != 0)
            records += auditRecord("tag", git_reference_shorthand(tag.get()));
    }
    const auto config = obtain<git_config_free>(git_repository_config, &repository);
    const auto origin =
        config ? obtain<git_config_entry_free>(git_config_get_entry, config.get(), "remote.origin.url") : nullptr;
    return records + auditRecord("origin", origin ? origin->value : "");
}

} // namespace

std::optional<QByteArray> auditLocally(const QString& folder, const std::stop_token& stop)
{
    startLibgit2();
    const QByteArray root = QFile::encodeName(folder);
    const Repository repository = openRepository(root);
    const auto records = repository && git_repository_is_bare(repository.get()) == 0
                             ? RepositoryAudit(*repository, root, {}, stop).run()
                             : std::nullopt;
    return records ? std::optional(*records + describeHead(*repository) + auditRecord("audited", "libgit2"))
                   : std::nullopt;
}

} // namespace kiln
