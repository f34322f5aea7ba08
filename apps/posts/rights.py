"""Who may change a post that belongs to no fighter. `locks` says until when."""

from apps.campaigns.models import Member
from apps.posts.models import Post, PostKind


def may_edit(member: Member, post: Post) -> bool:
    """Its author, or a master who stands in for one who is on the forum."""
    return post.author_id == member.pk or (member.is_master and post.is_entered_by_master)


def may_delete(member: Member, post: Post) -> bool:
    return post.kind != PostKind.ACTION and (member.is_master or post.author_id == member.pk)


def may_bring_back(member: Member, post: Post) -> bool:
    """Neither an author nor a master can undo the other's deletion."""
    return member.is_master if post.is_entered_by_master else post.author_id == member.pk
