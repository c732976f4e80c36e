import base64
import hashlib
from uuid import NAMESPACE_DNS, NAMESPACE_OID, NAMESPACE_URL, NAMESPACE_X500, UUID, uuid4, uuid5

from bcrypt import gensalt, hashpw
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.padding import PKCS1v15
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey

from .encoding import base64_bytes
from .files import file_bytes
from .values import fail, nfc, whole


def md5(text: str) -> str:
    """The MD5 of a string, in hexadecimal."""
    return hashlib.md5(nfc(text).encode()).hexdigest()


def filemd5(path: str) -> str:
    """The MD5 of a file, in hexadecimal."""
    return hashlib.md5(file_bytes(path)).hexdigest()


def sha1(text: str) -> str:
    """The SHA-1 of a string, in hexadecimal."""
    return hashlib.sha1(nfc(text).encode()).hexdigest()


def filesha1(path: str) -> str:
    """The SHA-1 of a file, in hexadecimal."""
    return hashlib.sha1(file_bytes(path)).hexdigest()


def sha256(text: str) -> str:
    """The SHA-256 of a string, in hexadecimal."""
    return hashlib.sha256(nfc(text).encode()).hexdigest()


def filesha256(path: str) -> str:
    """The SHA-256 of a file, in hexadecimal."""
    return hashlib.sha256(file_bytes(path)).hexdigest()


def base64sha256(text: str) -> str:
    """The SHA-256 of a string, in base64."""
    return base64.b64encode(hashlib.sha256(nfc(text).encode()).digest()).decode()


def filebase64sha256(path: str) -> str:
    """The SHA-256 of a file, in base64."""
    return base64.b64encode(hashlib.sha256(file_bytes(path)).digest()).decode()


def sha512(text: str) -> str:
    """The SHA-512 of a string, in hexadecimal."""
    return hashlib.sha512(nfc(text).encode()).hexdigest()


def filesha512(path: str) -> str:
    """The SHA-512 of a file, in hexadecimal."""
    return hashlib.sha512(file_bytes(path)).hexdigest()


def base64sha512(text: str) -> str:
    """The SHA-512 of a string, in base64."""
    return base64.b64encode(hashlib.sha512(nfc(text).encode()).digest()).decode()


def filebase64sha512(path: str) -> str:
    """The SHA-512 of a file, in base64."""
    return base64.b64encode(hashlib.sha512(file_bytes(path)).digest()).decode()


def bcrypt(text: str, cost: float = 10) -> str:
    """The bcrypt hash of a string, with a new salt each time."""
    salt = gensalt(whole(cost) if cost >= 4 else 10, b"2a")
    return hashpw(nfc(text).encode(), salt).decode()


def rsadecrypt(ciphertext: str, private_key: str) -> str:
    """Decrypts base64 that was encrypted with RSA and PKCS #1 v1.5 padding."""
    if "BEGIN OPENSSH" in private_key:
        key = serialization.load_ssh_private_key(private_key.encode(), None)
    else:
        key = serialization.load_pem_private_key(private_key.encode(), None)
    if not isinstance(key, RSAPrivateKey):
        fail("the key is not an RSA key")
    return nfc(key.decrypt(base64_bytes(ciphertext), PKCS1v15()).decode())


def uuid() -> str:
    """A new random UUID."""
    return str(uuid4())


def uuidv5(namespace: str, name: str) -> str:
    """The UUID of a name within a namespace, which is "dns", "url", "oid", "x500" or a UUID."""
    known = {
        "dns": NAMESPACE_DNS,
        "url": NAMESPACE_URL,
        "oid": NAMESPACE_OID,
        "x500": NAMESPACE_X500,
    }
    return str(uuid5(known.get(namespace) or UUID(namespace), nfc(name)))
