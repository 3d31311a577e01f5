#include "core/source/audit.h"
#include "core/source/libgit.h"
#include "core/source/trackedfiles.h"

#include <QDateTime>
#include <QDir>
#include <QSet>
#include <QtConcurrentMap>
#include <QtConcurrentRun>

#include <dirent.h>
#include <map>
#include <unordered_set>

// libgit2 reads the index, the refs and the ignore rules. The folders are walked here, once and on
// all cores: its own status would visit every file a second time, on one.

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

/// A folder that holds something tracked. The views point into the index.
struct Folder {
    std::string_view path;
    std::vector<const git_index_entry*> files;
    std::unordered_set<std::string_view> names;
};

struct Walked {
    QByteArray records;
    QList<QByteArray> unknown;
};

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
        m_indexTime = QFileInfo(QFile::decodeName(git_index_path(m_index.get()))).lastModified().toSecsSinceEpoch();
        const std::vector<Folder> folders = listFolders();
        auto walking = QtConcurrent::mapped(folders.cbegin(), folders.cend(),
                                            [this](const Folder& folder) { return walk(folder); });
        QByteArray records = stagedChanges();
        for (const Walked& walked : walking.results()) {
            records += walked.records;
            for (const QByteArray& path : walked.unknown)
                records += describeUnknown(path);
        }
        for (const git_index_entry* submodule : m_submodules) {
            const auto inner = auditSubmodule(*submodule);
            if (!inner)
                return std::nullopt;
            records += *inner;
        }
        return m_stop.stop_requested() ? std::nullopt : std::optional(records);
    }

private:
    std::vector<Folder> listFolders()
    {
        std::map<std::string_view, Folder> folders;
        for (size_t number = 0; number < git_index_entrycount(m_index.get()); ++number) {
            const git_index_entry* entry = git_index_get_byindex(m_index.get(), number);
            std::string_view path = entry->path;
            Folder* folder = &folders[path.substr(0, path.rfind('/') + 1)];
            if (entry->mode == GIT_FILEMODE_COMMIT)
                m_submodules.push_back(entry);
            else if ((entry->flags_extended & GIT_INDEX_ENTRY_SKIP_WORKTREE) == 0)
                folder->files.push_back(entry);
            // The first name in a folder also makes the folder known to its parent.
            while (folder->names.insert(path.substr(path.rfind('/') + 1)).second && folder->names.size() == 1 &&
                   path.rfind('/') != std::string_view::npos) {
                path = path.substr(0, path.rfind('/'));
                folder = &folders[path.substr(0, path.rfind('/') + 1)];
            }
        }
        std::vector<Folder> list;
        for (auto& [path, folder] : folders) {
            folder.path = path;
            list.push_back(std::move(folder));
        }
        return list;
    }

    Walked walk(const Folder& folder) const
    {
        Walked walked;
        const QByteArray path(folder.path.data(), static_cast<qsizetype>(folder.path.size()));
        const std::unique_ptr<DIR, Releaser<closedir>> listing(
            m_stop.stop_requested() ? nullptr : ::opendir((m_root + '/' + path).constData()));
        for (const git_index_entry* file : folder.files)
            walked.records += auditTrackedFile(listing ? ::dirfd(listing.get()) : -1, file->path + path.size(), *file,
                                               m_indexTime, m_prefix);
        while (const dirent* item = listing ? ::readdir(listing.get()) : nullptr) {
            const std::string_view name = item->d_name;
            if (!folder.names.contains(name) && name != "." && name != ".." && name != ".git")
                walked.unknown << path + item->d_name;
        }
        return walked;
    }

    QByteArray stagedChanges() const
    {
        const auto tree = obtain<git_object_free>(git_revparse_single, &m_repository, "HEAD^{tree}");
        const auto diff = tree ? obtain<git_diff_free>(git_diff_tree_to_index, &m_repository,
                                                       reinterpret_cast<git_tree*>(tree.get()), m_index.get(), nullptr)
                               : nullptr;
        QByteArray records;
        for (size_t number = 0; diff && number < git_diff_num_deltas(diff.get()); ++number) {
            const git_diff_delta& delta = *git_diff_get_delta(diff.get(), number);
            const bool isSubmodule =
                delta.new_file.mode == GIT_FILEMODE_COMMIT || delta.old_file.mode == GIT_FILEMODE_COMMIT;
            if (!isSubmodule && git_oid_equal(&delta.old_file.id, &delta.new_file.id) == 0)
                records += auditRecord("edited", m_prefix + delta.new_file.path);
        }
        return records;
    }

    /// Whether it is, or holds, something that git does not ignore.
    bool counts(const QByteArray& path, const QFileInfo& file) const
    {
        const bool isFolder = file.isDir() && !file.isSymLink();
        int ignored = 0;
        git_ignore_path_is_ignored(&ignored, &m_repository, (isFolder ? path + '/' : path).constData());
        return ignored == 0 &&
               (!isFolder || std::ranges::any_of(contentsOfFolder(m_root + '/' + path), [&](const QFileInfo& inner) {
                   return inner.fileName() == u".git" ||
                          counts(path + '/' + QFile::encodeName(inner.fileName()), inner);
               }));
    }

    QByteArray describeUnknown(const QByteArray& path) const
    {
        const QFileInfo file(QFile::decodeName(m_root + '/' + path));
        if (!counts(path, file))
            return {};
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
        if (!m_declared->contains(entry.path) || (entry.flags_extended & GIT_INDEX_ENTRY_SKIP_WORKTREE) != 0)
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
    qint64 m_indexTime = 0;
    std::vector<const git_index_entry*> m_submodules;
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
